"""Words by which Whenbot tells that a time is not in English, though it cannot translate it."""

# In these languages Whenbot only notices time words, so that it does not read the rest without them.
NOTICED_CODES = (
    "ar bg bn ca cs da el fa fi fil he hi hr hu id ja ko ms nb pl ro sk sv sw ta th tr uk ur vi zh"
)
# Those that dateparser's data lacks. It has no Hindi or Urdu in Latin letters, and no repeats or parts of the day.
NOTICED_ROWS = """
    every har_din har_roz har_hafte har_mahine setiap tiap tuwing kila varje hver joka każdy każdego każdą každý
    every minden fiecare hergün her_hafta her_sabah her_akşam mỗi κάθε кожен кожного щодня всеки كل כל
    every हर 每 매주 毎週 每周 每週 毎月 每月 svaki
    daily roz rozana rozaana roj rojana
    daily codziennie denně denne naponta zilnic dagligen dagligt daglig päivittäin
    daily araw-araw hàng_ngày रोज़ रोज रोजाना 毎日 毎朝 毎晩 每天 每日 매일 يوميا ทุกวัน
    today aaj idag; tomorrow kal kaal besok imorgon imorgen bukra; the_day_after_tomorrow parso pojutrze lusa
    monday somvar somwar; tuesday mangalvar mangalwar; wednesday budhvar budhwar; thursday guruvar guruwar
    friday shukravar shukrawar; saturday shanivar shaniwar; sunday ravivar raviwar itwar
    morning subah subha savere pagi umaga asubuhi rano ráno reggel sabah aamulla morgon dimineața sáng सुबह 早上 上午
    morning 午前 오전 아침 صباحا вранці
    afternoon dopahar siang hapon po_południu odpoledne délután öğleden_sonra eftermiddag chiều दोपहर 下午 午後 오후
    evening shaam raat malam gabi jioni usiku wieczorem večer akşam gece illalla kväll ikväll kvällen aften kveld
    evening seara शाम रात 晚上 今晚 今夜 저녁 مساء ввечері
    oclock baje bje बजे klockan klokken kello godzinie saat pukul; half saadhe sadhe dedh dhai sawa paune halv wpół
"""
# Time words of some language that are also English words or common names.
ALSO_ENGLISH = """
    al antes ate augusta augustus bald begin debut del den die doze elf fin final finales fine fred fur half hrs
    jam jana julio julius lang leo logo lord luna maine marc marco mars mart marti marts matins mayo media
    meta midi min natal noel non once ore otto pendant pile premier presto primer quart quince roku salvo sang
    seize sera sore spat sutra tammi time timer todo tors tot viii wiki
"""
# Short names of days and months, many of which are English too. They count only beside a number or another sign.
SHORT_DAYS = "dem dim dom jeu juev lun mar merc qua qui sam seg sex ter ven vend vie vier"
SHORT_MONTHS = "abr ago avr dez dic ene fev fevr janv juil mrz okt"
# Short days that are people, or English words, where the rest of the text is English: "call Sam 10:00".
SHORT_DAYS_IN_DOUBT = "di do dom mar mo sam so"
# Everyday words that are not about time, and not English. A few of them tell that a text is not English either.
COMMON_WORDS = """
    auf aus bei beim das eine einen furs ich ins mein meine meinen mich mir mit muss vom von zu zum zur
    con mis para por su sus tengo avec aux chez des dois faut les mes pour sous sur
    com meu minha os pelo pela preciso pra tenho
"""
