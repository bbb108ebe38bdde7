"""The languages that Whenbot can offer a reading of, with the words that dateparser's data lacks.

A row of a glossary is some English and then the phrases that mean it. An underscore is a space. The English
`~` means nothing, and `?` marks words that bear on the time in a way that is not translated.
"""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Glossary:
    code: str  # dateparser's
    rows: str
    counting: str  # the numbers from one upwards
    # These three are patterns over plain words with a space between them.
    lead_in: str
    courtesy: str  # what may stand around a request, or a part of its lead-in that stands apart
    joiner: str


GERMAN = Glossary(
    code="de",
    lead_in="erinner(?:e|st du|n sie)? (?:mich|uns)|erinnere(?= [@#])|erinnern|erinnerung|weck(?:e)? mich"
    "|nicht vergessen|vergiss nicht|sag mir|denk(?:e)? (?:dran|daran)(?: mich)?",
    courtesy="bitte|danke|hallo|hey|moin|guten (?:morgen|tag|abend)"
    "|mal|doch|bescheid|erinnern|(?:kannst|konntest|wurdest) du(?: mich| uns)?",
    joiner="daran|dran|dass|an|ans",
    counting="eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf dreizehn vierzehn fünfzehn sechzehn"
    " siebzehn achtzehn neunzehn zwanzig",
    rows="""
    at um gegen so_gegen so_um punkt um_punkt; the am den der dem die das zum; in in im; of des; and und
    ~ an etwa circa ca ungefähr
    today heut; a ne ner ein eine einer einem einen; oclock uhr; 1_oclock ein_uhr; 30 dreißig; 40 vierzig
    45 fünfundvierzig; 50 fünfzig; 25 fünfundzwanzig
    15_before viertel_vor; 15_after viertel_nach; before vor; after nach; until bis bis_zum; starting ab
    except außer
    half_an_hour einer_halben_stunde ner_halben_stunde halbe_stunde; 15_minute einer_viertelstunde viertelstunde
    15_minute ner_viertelstunde; 45_minute ner_dreiviertelstunde
    90_minute anderthalb_stunden eineinhalb_stunden; 45_minute einer_dreiviertelstunde dreiviertelstunde
    minute min; hour h std; day tag; month monats; may mai; the_day_after_tomorrow uebermorgen; march maerz
    in_the_morning früh frueh morgens vormittag vormittags am_vormittag am_morgen in_der_früh
    this_morning heute_morgen; every_morning jeden_morgen; noon mittag mittags am_mittag; midnight mitternacht
    in_the_afternoon nachmittag nachmittags am_nachmittag; in_the_evening abend abends am_abend
    at_night nacht nachts; weekend wochenende; weekends wochenenden; saturday sonnabend
    every jeden jede jedes jedem jeder alle immer immer_am; daily täglich taeglich tägl; weekly wöchentlich
    monthly monatlich; yearly jährlich; hourly stündlich; weekday werktag wochentag arbeitstag
    weekdays werktags wochentags werktagen wochentagen unter_der_woche montag_bis_freitag
    weekdays von_montag_bis_freitag montags_bis_freitags mo_fr
    next nächsten nächste nächster nächstes naechsten naechste; this diesen diese dieser dieses kommenden
    next_week kommende_woche; first ersten erste; last letzten letzte; end_of_the_month monatsende
    other zweiten zweite; end ende
    or oder; not nicht; for für vom; half_before halb; 15_before dreiviertel drei_viertel
    monday mo; tuesday di; wednesday mi; thursday do; friday fr; saturday sa; sunday so; of_the_month im_monat
    ? wenn sobald bevor nachdem während zwischen vorher nachher danach später früher spät spätestens
    ? übernächsten übernächste übernächstes viertel anfang mitte dritten vierten feiertag feiertagen lang
    ? feierabend mittagspause ostern weihnachten silvester heiligabend neujahr pfingsten quartal zweimal dreimal
    ? we kw mez mesz zeit ortszeit gleich bald demnächst irgendwann kurz späten frühen nochmal wieder sekunden sek
    ? vierteljährlich halbjährlich zweiwöchentlich zweieinhalb
    ? beim_frühstück zum_frühstück beim_mittagessen zum_mittagessen beim_abendessen zum_abendessen
    """,
)
SPANISH = Glossary(
    code="es",
    lead_in="(?:recuerda|acuerda|avisa|despierta|recorda|recordar|avisar) ?(?:me|nos)|recuerdale a|recuerdeme"
    "|(?:me|nos) (?:recuerdas|avisas|(?:puedes|podrias|podes) (?:recordar|avisar))|recordatorio"
    "|(?:hazme|haceme) acordar|no (?:me dejes )?olvidar|que no se me olvide",
    courtesy="por favor|porfavor|porfa|gracias|hola|oye|buen[oa]s (?:dias|tardes|noches)"
    "|puedes|podrias|(?:pon|ponme|crea|necesito) un",
    joiner="de que|que|de|para",
    counting="uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince dieciséis"
    " diecisiete dieciocho diecinueve veinte",
    rows="""
    at a_las a_la sobre_las hacia_las como_a_las a_eso_de_las al a; the el la los; in en dentro_de; of de del; and y
    a un una; at_1 a_la_una; ~ en_punto unos unas; 25 veinticinco; 30 treinta; 40 cuarenta; 50 cincuenta
    and_30 y_media; and_15 y_cuarto; minus menos; minus_15 menos_cuarto; until hasta; except excepto salvo
    starting a_partir_de a_partir_del desde; half_an_hour media_hora; 15_minute un_cuarto_de_hora
    45_minute tres_cuartos_de_hora; a_hour una_hora; 1_hour 1_hora; hourly cada_hora
    90_minute hora_y_media una_hora_y_media; minute min; hour h hs hrs; day día; month mes; year año; today hoy
    the_day_after_tomorrow pasado_mañana; in_the_morning de_la_mañana por_la_mañana en_la_mañana a_la_mañana
    in_the_afternoon de_la_tarde por_la_tarde en_la_tarde a_la_tarde; am de_la_madrugada
    at_night de_la_noche por_la_noche en_la_noche a_la_noche; noon mediodía medio_día; midnight medianoche
    this_morning esta_mañana; this_afternoon esta_tarde; tonight esta_noche; weekend fin_de_semana finde
    weekends fines_de_semana; every cada todos_los todas_las; every_morning cada_mañana todas_las_mañanas
    afternoon tardes; night noche noches; daily diariamente a_diario; weekly semanalmente; monthly mensualmente
    weekdays entre_semana de_lunes_a_viernes lunes_a_viernes días_laborables días_hábiles
    weekday día_laborable día_hábil; next próximo próxima que_viene; this este esta; first primer primero
    last último; end_of_the_month fin_de_mes final_de_mes
    mondays los_lunes; tuesdays los_martes; wednesdays los_miércoles; thursdays los_jueves; fridays los_viernes
    saturdays los_sábados; sundays los_domingos; weekends los_fines_de_semana; or o; not no; for para_el
    monday lun; wednesday mié mier; thursday jue; friday vie; saturday sáb; sunday dom; tomorrow mñn mñna mñana mañna
    15_before cuarto_para_las un_cuarto_para_las; before para_las
    ? al_almuerzo al_desayuno al_amanecer al_atardecer al_anochecer al_despertar al_salir al_llegar
    ? cuando antes después tras durante entre luego tarde temprano primera última mediados principios
    ? finales segundo tercer cuarto festivos feriados navidad pascua quincena trimestre veces vez rato madrugada
    ? siguiente pasado pico media segundos horario hora ratito
    """,
)
FRENCH = Glossary(
    code="fr",
    lead_in="(?:rappel+e[sz]?|rappeler|previens|reveille) (?:moi|nous)|(?:me|nous) rappel(?:er|les)|rappel(?= ?:)"
    "|pense a me rappeler|un rappel|(?:fais|faites) moi penser|me faire penser|n oublie pas|ne pas oublier",
    courtesy="s il (?:te|vous) plait|stp|svp|merci(?: de)?|salut|bonjour|(?:peux|pourrais) tu|tu peux|pouvez vous"
    "|est ce que|mets(?: moi)?|cree|ajoute",
    joiner="de|d|que|qu|pour|a",
    counting="un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize dix-sept"
    " dix-huit dix-neuf vingt",
    rows="""
    at à vers; the le la l; in dans ds d'ici; of de du; and et; a un une; at_1_hour à_une_heure; ~ pile environ; th er
    30 trente; 40 quarante; 50 cinquante; and_30 et_demie et_demi; and_15 et_quart
    minus moins; minus_15 moins_le_quart moins_quart; until jusqu'au jusqu'à; except sauf
    starting à_partir_de à_partir_du; half_an_hour une_demi-heure demi-heures; 15_minute un_quart_d'heure
    45_minute trois_quarts_d'heure; 90_minute une_heure_et_demie; every ts_les chq; 60 soixante; 70 septante
    minute min mn; hour h; year an ans; may mai; noon midi; midnight minuit; today aujourdhui
    in_the_morning matin avant-midi du_mat du_matin au_matin dans_la_matinée
    in_the_evening soir du_soir au_soir dans_la_soirée
    in_the_afternoon après-midi de_l'après-midi dans_l'après-midi aprem; morning matins; evening soirs
    tonight cette_nuit; weekend week-end; weekends week-ends; every chaque tous_les toutes_les
    daily quotidiennement; weekdays en_semaine du_lundi_au_vendredi jours_ouvrés jours_ouvrables jours_de_semaine
    weekday jour_ouvré jour_ouvrable jour_de_semaine; next prochain prochaine; this ce cet cette
    first premier; last dernier; end_of_the_month fin_du_mois
    or ou; not pas; monday lun; wednesday mer; thursday jeu; friday ven; sunday dim; tomorrow dem dmn; today auj ajd
    today_at_noon ce_midi; daily tlj
    this_morning ce_matin; this_afternoon cet_après-midi cet_aprem; this_evening ce_soir
    ? au_déjeuner au_dîner au_réveil au_petit aube le_matin le_soir le_midi l'après-midi le_week-end
    ? quand dès avant après pendant entre tard tôt début fin mi deuxième troisième fériés noël pâques
    ? trimestre fois matinée soirée nuit veille lendemain suivant quart demi sur_deux en_huit bientôt
    ? tout_à_l'heure secondes quinzaine le_lundi le_mardi le_mercredi le_jeudi le_vendredi le_samedi le_dimanche
    """,
)
PORTUGUESE = Glossary(
    code="pt",
    lead_in="(?:lembr|avis|acord)(?:a|e|ar) (?:me|nos)|(?:me|nos) (?:lembr|avis|acord)(?:a|e|ar|as)|lembrete|lembra eu"
    "|nao (?:me deixe |me deixa )?esquecer",
    courtesy="por favor|pfv|pf|sff|obrigad[oa]|oi|ola|bom dia|boa (?:tarde|noite)"
    "|(?:voce |vc )?(?:pode|podes|poderia)|(?:cria|crie|coloca) um",
    joiner="de que|que|de|para|pra",
    counting="um dois três quatro cinco seis sete oito nove dez onze doze treze catorze quinze dezesseis"
    " dezessete dezoito dezenove vinte",
    rows="""
    at às à ao aos a pelas por_volta_das lá_pelas; the o no na nos nas; in em daqui_a daqui daki dq dentro_de
    of de do da
    and e; a um uma; at_1 à_uma; 2 duas; ~ em_ponto uns umas; 30 trinta; 40 quarenta; 50 cinquenta
    and_30 e_meia e_meio; 15_minute um_quarto_de_hora; and_15 e_um_quarto; minus menos
    until até; except exceto excepto
    starting a_partir_de a_partir_do; half_an_hour meia_hora; 90_minute uma_hora_e_meia hora_e_meia
    minute min; hour h hs hrs; day dia; month mês; year ano; the_day_after_tomorrow depois_de_amanhã
    monday segunda; tuesday terça; wednesday quarta; thursday quinta; friday sexta
    monday segunda-feira 2ª_feira; tuesday terça-feira 3ª_feira; wednesday quarta-feira 4ª_feira
    thursday quinta-feira 5ª_feira; friday sexta-feira 6ª_feira; mondays segundas-feiras; tuesdays terças-feiras
    wednesdays quartas-feiras; thursdays quintas-feiras; fridays sextas-feiras
    in_the_morning da_manhã de_manhã pela_manhã; in_the_afternoon da_tarde à_tarde de_tarde; am da_madrugada
    at_night da_noite à_noite de_noite; noon meio-dia; midnight meia-noite; morning manhã manhãs
    afternoon tardes; night noite noites; this_afternoon esta_tarde; tonight esta_noite
    weekend fds fim_de_semana final_de_semana; weekends fins_de_semana finais_de_semana
    every todo toda todos_os todas_as cada a_cada; daily diariamente; weekly semanalmente; monthly mensalmente
    hourly de_hora_em_hora; weekdays dias_úteis dias_de_semana de_segunda_a_sexta segunda_a_sexta
    weekday dia_útil; next próximo próxima que_vem; this este esta neste nesta nesse nessa esse essa
    first primeiro primeira; last último última; end_of_the_month fim_do_mês final_do_mês
    or ou; not não; for para_o; before para_as pras; today hj; tomorrow amn amnh; weekdays de_seg_a_sex seg_a_sex
    monday seg; wednesday qua; thursday qui; friday sex; saturday sáb; sunday dom; minus_15 menos_um_quarto
    ? no_almoço ao_almoço no_jantar ao_jantar ao_acordar ter_às
    ? à_segunda à_terça à_quarta à_quinta à_sexta ao_sábado ao_domingo ao_fim_de_semana
    ? quando antes depois após durante entre tarde cedo cedinho logo início começo meados fim final
    ? segundo terceiro terceira feriados natal páscoa quinzena trimestre vezes vez madrugada seguinte pouco meia
    ? segunda_semana quarto horário segundos pouquinho
    """,
)
ITALIAN = Glossary(
    code="it",
    lead_in="ricorda(?:mi|ci)|ricordarmi|avvisami|mi ricordi|promemoria",
    courtesy="per favore|grazie|ciao|puoi",
    joiner="di|che",
    counting="uno due tre quattro cinque sei sette otto nove dieci undici dodici",
    rows="""
    at alle alle_ore verso_le a; the il; in tra fra; of di del; and e; a un una; at_1 all'una; hour ora ore
    and_30 e_mezza e_mezzo; and_15 e_un_quarto; minus meno; half_an_hour mezz'ora; noon mezzogiorno
    midnight mezzanotte; in_the_morning mattina di_mattina del_mattino; tomorrow_morning domattina
    in_the_afternoon pomeriggio nel_pomeriggio; in_the_evening sera; this_evening stasera; tonight stanotte
    the_day_after_tomorrow dopodomani; every ogni tutti_i tutte_le; next prossimo prossima; this questo questa
    or o; not non
    ? quando prima dopo fino entro tranne durante presto tardi notte fine inizio metà primo ultimo
    ? secondo feriali lavorativi festivi volte quarto dalle dal mattine sere
    """,
)
DUTCH = Glossary(
    code="nl",
    lead_in="herinner (?:me|mij|ons)|herinneren|herinnering",
    courtesy="alsjeblieft|aub|bedankt|hoi|herinneren|(?:kun|kan|wil) je (?:me|mij)",
    joiner="eraan|aan|om|dat",
    counting="één twee drie vier vijf zes zeven acht negen tien elf twaalf",
    rows="""
    at om rond; the op; in over; and en; a een; hour uur; day dag; may mei; half_before half
    15_before kwart_voor; 15_after kwart_over
    before voor; half_an_hour een_half_uur; in_the_morning ochtend s_ochtends s_morgens vroeg
    in_the_afternoon middag s_middags; in_the_evening avond s_avonds; this_evening vanavond
    this_afternoon vanmiddag; every elke iedere; daily dagelijks; weekly wekelijks; monthly maandelijks
    weekday werkdag; weekdays werkdagen; next volgende; this deze aanstaande komende
    or of; not niet
    ? wanneer zodra na tot vanaf behalve tijdens tussen laat straks nacht nachts vannacht eind begin
    ? eerste tweede laatste keer kwartier anderhalf om_de
    """,
)
RUSSIAN = Glossary(
    code="ru",
    lead_in="напомни(?:те)?(?: мне| нам)?",
    courtesy="пожалуиста|спасибо|привет",
    joiner="о том|что|об|о|про",
    counting="один два три четыре пять шесть семь восемь девять десять одиннадцать двенадцать",
    rows="""
    at в во; in через; and и; in_an_hour через_час; half_an_hour полчаса; noon полдень; midnight полночь
    in_the_morning утра утром; in_the_afternoon днём; in_the_evening вечера вечером
    every каждый каждую каждое каждые; daily ежедневно; weekly еженедельно; weekdays по_будням
    next следующий следующую следующее
    or или; not не
    ? когда до после перед кроме с по за около рано поздно ночи ночью пол половине половину без
    ? четверть конце начале первый последний раз раза выходные выходным выходных утро вечер обед числа
    """,
)
GLOSSARIES = (GERMAN, SPANISH, FRENCH, PORTUGUESE, ITALIAN, DUTCH, RUSSIAN)
