"""Time words in other languages are offered whole or asked about, and English with foreign names stays English."""

import random
from collections import Counter

import pytest

from nlp import amend, read
from tests.benchmarks import languages, phrases
from tests.nlp.wednesday import CHANNEL, CONTEXT, outcome, table

OFFERED = table("""
Zahnarzt morgen um halb 10 | Zahnarzt | Thu, Mar 11 at 9:30 AM
erinnere mich morgen um 9 Uhr an den Bericht | den Bericht | Thu, Mar 11 at 9:00 AM
Kannst du mich Freitagabend um Viertel vor acht an Oma erinnern? | Oma | Fri, Mar 12 at 7:45 PM
erinnere mich am 15.3. um 9.30 Uhr daran, dass Jo kommt | Jo kommt | Mon, Mar 15 at 9:30 AM
jeden zweiten Dienstag um 10 Retro | Retro | every other Tuesday at 10:00 AM, starting Tue, Mar 16
jeden zweiten Dienstag im Monat um 10 Retro | Retro | on the second Tuesday of every month at 10:00 AM
Guten Morgen, um 16 Uhr Müll raus | Müll raus | Wed, Mar 10 at 4:00 PM
in 2 Std Tee | Tee | Wed, Mar 10 at 4:20 PM
hoy a las 5 llamar | llamar | Wed, Mar 10 at 5:00 PM
mañana a las 8 p.m. llamar | llamar | Thu, Mar 11 at 8:00 PM
a las 8 de la tarde llamar a Juan | llamar a Juan | Wed, Mar 10 at 8:00 PM
recuérdame llamar a mamá mañana a las nueve y diez | llamar a mamá | Thu, Mar 11 at 9:10 AM
recuérdame el día 1 de cada mes pagar el alquiler | pagar el alquiler | on the 1st of every month at 9:00 AM
Rappelle-moi demain à 8h moins le quart d'appeler Paul | appeler Paul | Thu, Mar 11 at 7:45 AM
rappelle-moi dans 1h30 de sortir le linge | sortir le linge | Wed, Mar 10 at 3:50 PM
me lembra amanhã às 6h de correr | correr | Thu, Mar 11 at 6:00 AM
amanhã às 9 e vinte e cinco ligar | ligar | Thu, Mar 11 at 9:25 AM
ricordami domani alle 9 di chiamare | chiamare | Thu, Mar 11 at 9:00 AM
herinner me morgen om half 10 aan de tandarts | de tandarts | Thu, Mar 11 at 9:30 AM
напомни мне завтра в 9 позвонить маме | позвонить маме | Thu, Mar 11 at 9:00 AM
remind me jeden Freitag at 16:00 to log my hours | log my hours | every Friday at 4:00 PM
remind me to call mom tomorrow at 9 y media | call mom | Thu, Mar 11 at 9:30 AM
remind me to call mom mañana at 5 | call mom | Thu, Mar 11 at 5:00 PM
in ner dreiviertelstunde zum Bus | zum Bus | Wed, Mar 10 at 3:05 PM
d'ici 40 minutes chercher Léo | chercher Léo | Wed, Mar 10 at 3:00 PM
le 5/4 à 10h notaire | notaire | Mon, Apr 5 at 10:00 AM
heute um 16 Uhr Raum 214 buchen | Raum 214 buchen | Wed, Mar 10 at 4:00 PM
toda sexta às 16h mandar o relatório semanal | mandar o relatório semanal | every Friday at 4:00 PM
""")
ASKED = """
roz 9am
roz 9am remind me to take my pills
kal subah 9 baje call mom
huomenna 9am dentist
毎日 9am 薬を飲む
przypomnij mi w środę o 8:30 o lekach
påminn mig på fredag 14:30 om mötet
remind me at 5 to call mom mañana
erinnere mich an den Bericht
erinnere mich morgen nach dem Mittagessen an den Bericht
übernächsten Freitag um 10 Zahnarzt
nächsten Freitag um 10 Zahnarzt
um zehn nach halb neun zum Bus
mrgn um 8 Uhr Zahnarzt
weck mich morgen um 5
morgen um halb sieben joggen
morgen um achte anrufen
td dia 8h remédio
amanhã à tardinha ligar
Die 10 Uhr Zahnarzt
mañana tipo 5 llamar
mañana tempranito llamar
mañana a las 3 hora de Madrid llamar
recuérdame la reunión del viernes
le lundi à 9h sport
dans quinze jours payer
todo dia às 7 exceto feriados correr
rojina 9am remind me to take my pills
erinnere mich am Vortag an den Termin am Freitag um 10
el otro viernes a las 10 banco
pasao mañana a las 10 dentista
L-V a las 8 fichar
lun-ven 8h pointer
c/lunes 9am reporte
na 6ª às 10h dentista
diario a las 7 de la mañana darle de comer al perro
lembrete semanal sexta às 9h relatório
14-tägig montags um 9 Jour fixe
jeden Tag um 8 Tabletten, fünfmal
cada 8 horas antibiótico, 6 dosis
tous les jours à 8h arroser tant que Léa est absente
todo dia às 8h regar nas férias
todo dia 10 da manhã remédio
le soir à 21h prendre les cachets
matin et soir à 8h gouttes
amanhã oito e quinze ônibus
mañana a las 9 con 15 médico
mañana a las 12 de la mañana entregar
mañana a las 9 hora chilena llamar
amanhã às 9h de Lisboa ligar
morgen in der Pause Arzt anrufen
demain à 7h souper chez Luc
""".strip().splitlines()
ENGLISH = """
dentist 9am
dentist 9am remind me to bring my card
haircut 9am remind me to bring cash
school pickup 3pm remind me to leave
plumber at 4pm remind me to clear the sink
call Mo 9:30
So 3pm call Jo
call Sam 10:00
pico de gallo 5pm
tomorrow catch 11:30 train
José García 12:30
Café Müller 19:30
call Domingo at 5
call 田中 at 9am
do laundry 17:30
dinner at La Casa de las Flores 7pm
remind me to call roz at 9
remind me to call Dr Montag at 4
remind me to buy Mardi Gras beads tomorrow
remind me to order soup du jour at noon
remind me to read Le Soir at 9
remind me at 9 to say guten Morgen
remind me tomorrow at 9 to tell Ana mañana a las 8
every day at 9 summarize the Berliner Morgen Post
""".strip().splitlines()


@pytest.mark.parametrize(("text", "task", "meaning"), OFFERED)
def test_a_time_that_is_read_whole_is_offered(text, task, meaning):
    reading = read(text, CONTEXT)
    assert reading.question == f"Did you mean {meaning}?"
    picked = amend(reading, reading.choices[0].reply, CONTEXT)
    assert picked.task == task
    assert outcome(picked) == meaning


@pytest.mark.parametrize("text", ASKED)
def test_a_part_is_never_offered(text):
    reading = read(text, CONTEXT)
    assert reading.question.startswith("I read times in English")
    assert not reading.choices
    assert reading.unread


@pytest.mark.parametrize("text", ENGLISH)
def test_foreign_words_in_an_english_task_raise_no_question(text):
    assert read(text, CONTEXT).status == "ok"


@pytest.mark.parametrize("words", ["every market day at 9am", "every game day", "every odd Monday at 9"])
def test_a_repeat_is_not_offered_without_one_of_its_words(words):
    assert not read(f"remind me {words} to call", CONTEXT).choices


@pytest.mark.parametrize(
    "text",
    [
        "Fr. 19.3. 11:30 Vertrag unterschreiben",
        "So. 18:00 Tatort",
        "Meeting Fr 14:00",
        "dentista lun 10am",
        "3 abr 5pm boda",
        "tomorrow à 14h15 call client",
        "5/4 10:00 cita con el notario",
    ],
)
def test_a_short_foreign_word_in_the_time_is_noticed(text):
    assert read(text, CONTEXT).foreign


def test_an_hour_behind_an_unknown_word_is_not_left_in_the_task():
    assert "“ob 14:15”" in read("tomorrow ob 14:15 call Jo", CONTEXT).question


def test_a_mention_after_the_lead_in_is_the_target():
    assert read(f"erinnere {CHANNEL} morgen an den Bericht", CONTEXT).targets == (CHANNEL,)


def test_an_answer_in_another_language_keeps_the_task():
    asked = amend(read("remind me to call Sam", CONTEXT), "morgen um halb 10", CONTEXT)
    picked = amend(asked, asked.choices[0].reply, CONTEXT)
    assert picked.task == "call Sam"
    assert outcome(picked) == "Thu, Mar 11 at 9:30 AM"


def test_no_mix_of_languages_raises_or_gets_a_button_that_does_nothing():
    words = " ".join([*ASKED, *(text for text, _, _ in OFFERED)]).split() + list('\u0301´¨²½٣…«"@#-0')
    rng = random.Random(1)
    for _ in range(500):
        text = " ".join(rng.choices(words, k=rng.randint(1, 7)))
        reading = read(text, CONTEXT)
        if reading.foreign and reading.choices:
            assert amend(reading, reading.choices[0].reply, CONTEXT).timing, text


def test_the_model_labelled_requests():
    cases = phrases.load(languages.CORPUS)
    verdicts = Counter(map(languages.judge, cases))
    assert verdicts["wrong time"] == 0
    assert verdicts["wrong button"] <= 0.01 * len(cases)
    assert verdicts["read right"] + verdicts["offered right"] >= 0.85 * len(cases)
