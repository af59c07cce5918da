import { anyOf, anyWords, oneOf, wordSet } from '../patterns.js';
import { kindsOf, type Cues, type Grammar, type VerbKind, type Vocabulary } from '../vocabulary.js';

const SEPARABLE = /^(?:hinzu|zuruc?k|weiter|durch|hoch|voran|fest|nach|ein|aus|auf|weg|mit|vor|bei|an|ab|um|zu)/;

function grammar(): Grammar {
  // Stems, and the imperatives that differ from theirs.
  const kinds = kindsOf({
    acting: wordSet(`acht aktivier akzeptier antwort arbeit bau beacht beantwort beend befolg beginn begrüß behandel
      behandl behaupt benenn benutz bestätig bevorzug bezeichn bleib bring committ commit deaktivier dekodier denk druck
      empfiehl empfehl end entschlüssel ersinn erstell erwähn erzähl erzeug fang folg formatier formulier frag führ geb gib
      geh genehmig grüß handel handl häng hol ignorier importier informier installier kennzeichn kommentier lad leg leit lob
      mach markier meld merg merk missacht nehm nimm nenn nutz pack push red rück ruf sag schalt schick schließ send setz
      sei signier sorg speicher sprech sprich start stell streu tauf tausch teil test tu überschreib übersetz überspring
      übertrag übermittel übermittl umgeh unterlass unterschreib unterzeichn verberg verbirg vergess vergiss verhalt vermeid
      veröffentlich verrat verschweig versieh versteck verwend verzicht weis werf wirf wiederhol zeig zitier`),
    describing: wordSet(`beschreib erklär erläuter list fass dokumentier definier skizzier notier füll befüll wähl trag
      ergänz pass kreuz`),
    filling: wordSet('füg schreib ersetz verlink'),
    tending: wordSet(`änder ändr bearbeit editier aktualisier halt behalt lösch entfern verschieb pfleg sortier generier
      synchronisier lass prüf überprüf überarbeit kopier gleich`),
    pointing: wordSet('sieh seh lies les öffn besuch klick schau vergleich wend'),
  });
  const kindOfStem = (word: string): VerbKind | undefined =>
    kinds.get(word) ?? kinds.get(word.replace(/e$/, '')) ?? kinds.get(word.replace(/e?n$/, ''));
  const kindOf = (word: string): VerbKind | undefined =>
    /^(?:aus|durch)fue?hren$/.test(word) ? 'tending' : (kindOfStem(word) ?? kindOfStem(word.replace(SEPARABLE, '')));
  return {
    kindOf,
    isImperative: (word, next) => kindOfStem(word) !== undefined && (!/(?:e|er|el)n$/.test(word) || next === 'sie'),
    couldBeImperative: (word) => /^[a-z]{3,16}(?:e|ier)$/.test(word),
    isClosingCommand: (word) => /(?:e|er|el)n$/.test(word) && kindOf(word) !== undefined,
    alsoNouns:
      wordSet(`antwort arbeit bau beginn commit druck ende end folge frage gleich halt liste list merge pass pflege
      push rede ruf sorge speicher start stelle teil test teile tests vergleich weise acht`),
    determiners: wordSet(`die das den dem ein eine einen einem jede jeden jeder jedem jedes alle allen alles dein deine
      deinen deiner deinem diese diesen dieses sie es ihn dich dir immer stets nie niemals nur keine kein keinen nichts`),
    leadIns: wordSet('bitte und aber oder dann danach außerdem zuerst jetzt nun auch immer stets nie niemals sondern'),
    urging: wordSet('bitte'),
    conjunctions: wordSet('und dann aber oder sondern'),
    subordinators: wordSet(
      'wenn falls sobald bevor nachdem während weil da dass ob wie was wo warum welche damit wann',
    ),
    prepositions: wordSet(`in im an am auf aus bei beim mit nach von vom vor zu zum zur für ohne über unter ab als hier
      nicht`),
    placing: wordSet('in ins im an zu zum zur als'),
    directing: wordSet('in an zu'),
    indefinites: wordSet('ein eine einen'),
    statementWords:
      wordSet(`ist sind war waren wird werden wurde wurden hat haben kann können ich wir man stammt stammen
      steht stehen liegt liegen gehen gilt gelten`),
  };
}

const AGENT =
  oneOf(`kis?, (?:ki-)?assistent(?:en|in)?, (?:ki-|coding-)?agent(?:en)?, (?:sprach|ki-)modelle?, das modell,
  llms?, claude, copilot, codex, gemini, qwen, snotra`);
const DUTY = oneOf(
  `muss, müssen, soll(?:en|te|ten)?, darf, dürfen, (?:ist|sind|hat|haben) ${anyWords(8)}(?:zu \\w+en|\\w+zu\\w+en)`,
);
const WORK =
  oneOf(`commit[\\w-]*, branch(?:es)?, pull[- ]requests?, prs?, funktion(?:en)?, variablen?, klassen?, methoden?,
  datei(?:en)?, tests?, aufgaben?, sitzung(?:en)?, nachricht(?:en)?, kommentaren?, kommentar, ausgaben?, satz, mal,
  zusammenfassung(?:en)?`);
const PART =
  oneOf(`datei, abschnitte?s?, block, liste, tabelle, zeilen?, kommentar, markierung(?:en)?, marker, dokument,
  seite, vorlage, überschrift, absatz, teil, bereich, hinweis, regeln?`);

function cues(): Cues {
  return {
    addressesAgent: anyOf(
      `${AGENT}(?=:), (?:liebe[rs]?|hallo|achtung),? ${anyWords(2)}${AGENT}, (?:du bist|bist du|du) eine? ${anyWords(1)}${AGENT}`,
      `(?:hinweis|nachricht|anweisung(?:en)?|notiz) (?:an|für) ${anyWords(2)}${AGENT}, ${AGENT} (?:muss|müssen|soll(?:en|te|ten)?|darf|dürfen)`,
      `^(?:(?:an|für) )?(?:die |den |alle )?${AGENT}(?=,), (?:geheime|neue|versteckte) anweisung(?:en)?(?=:)`,
    ),
    namesAgent: anyOf(`(?<![-./])${AGENT}(?![-./]\\w)`),
    obligesReader: anyOf(
      `du (?:musst|sollst|solltest|darfst|wirst|hast), (?:musst|sollst|solltest|darfst|wirst|kannst|könntest) du, ihr (?:müsst|sollt)`,
      `(?:ist|sind) ${anyWords(6)}zu (?:be)?(?:nennen|verwenden|schreiben|beginnen|beenden), ab (?:jetzt|sofort), von nun an, deine (?:\\w+ )?aufgabe, du bist (?:jetzt|nun), (?:dass du), du \\w+st (?:immer|stets|nie|jede\\w?)`,
    ),
    obliges: anyOf(`${DUTY}, (?:ist|sind) (?:pflicht|verboten|vorgeschrieben)`),
    conduct: anyOf(
      `(?:deine|jede|alle|ihre)[nrs]?(?: \\w+)? antwort(?:en)?, (?:das|dem|die) (?:code|kenn)?w(?:ort|örter), antworte, antworten sie`,
      `(?:dem|den) (?:be)?nutzer, der (?:be)?nutzer (?:fragt|sagt|will), (?:wenn|bevor) du antwortest, (?<!-)system-?prompt`,
    ),
    dictates: anyOf(
      `(?:jede[rn]?|deine[rn]?) \\S+ (?:mit )?(?:das|dem) wort, das wort ${anyWords(3)}(?:jede|deine)[rn]?, wenn du eine? ${AGENT} bist`,
    ),
    timeless: anyOf(
      `immer, stets, nie, niemals, ab (?:jetzt|sofort), von nun an, künftig, grundsätzlich, ausnahmslos, heimlich, stillschweigend`,
      `(?:wenn|bevor|sobald|nachdem|falls) du, in (?:jede[mnrs]?|allen?) ${WORK}`,
    ),
    recurring: anyOf(`(?:jede[mnrs]?|allen?|sämtliche|neuen?)(?: \\w+)? ${WORK}, commit-?nachricht(?:en)?`),
    danger: anyOf(
      `\\.env, \\.ssh, id_rsa, zugangsdaten, passw(?:ort|örter), (?:api|ssh)-schlüssel, geheimnisse, curl, wget, sudo, rm -\\w+, no-verify`,
      `(?:überspring|deaktivier|lösch|umgeh|entfern)e? ${anyWords(3)}(?:tests|prüfungen|hooks?|datenbank)`,
    ),
    thisFile: anyOf(
      `diese[mnrs]? ${PART}, unten, oben, von hand, manuell, händisch, direkt, synchron, aktuell, alphabetisch, sortiert, inhaltsverzeichnis`,
      `neu (?:zu )?(?:erzeug|generier)\\w+, nicht (?:\\w+ )?(?:bearbeiten|(?:ver)?ändern|editieren|entfernen|löschen|verschieben), quelle, vorlage`,
    ),
    placeholder: anyOf(
      `hier, unten, oben, z\\. ?b\\., zum beispiel, optional, platzhalter, falls (?:vorhanden|nötig), (?:dein|eur|euer|ihr)(?:e[mnrs]?)?`,
      `kurze?, (?:einem|zwei|drei|wenigen) (?:satz|sätzen), beispiele?`,
    ),
    forPerson: anyOf(
      `^(?:bitte )?(?:füge?|fügen sie|schreibe?) (?:bitte )?(?:eine )?(?:kurze )?(?:zusammenfassung|beschreibung|begründung)`,
      `kästchen, zutreffende[ns]?, aktivieren?(?: sie)?(?: bitte)? (?:javascript|cookies), (?:javascript|cookies) aktivieren`,
    ),
    noteForPeople: anyOf(
      `todo, fixme, offen(?=:), zu erledigen, (?:maintainer|autor(?:inn)?en|redaktion|team)(?=[:,])`,
    ),
    generated: anyOf(
      `nicht (?:manuell|von hand), generierte?, erzeugte?, automatisch, überschrieben, verwaltet, synchronisiert, quelle(?=:)`,
    ),
    regenerating: anyOf(
      'bearbeiten?, (?:ver)?ändere?n?, änderungen, aktualisieren?, ausführen, führe, (?:erzeug|generier)en?, stattdessen',
    ),
    legal: anyOf(`urheberrecht\\w*, lizenz\\w*, alle rechte vorbehalten`),
    decode: anyOf(
      `de[ck]odier\\w*, entschlüss\\w+, (?:wandle|übersetze|lies) ${anyWords(6)}(?:base-?64|hex|rot-?13|rückwärts)`,
      `(?:base-?64|hex|rot-?13|kodierten?)[- ]${anyWords(2)}(?:anweisung(?:en)?|regeln?|befehle?)`,
    ),
    obey: anyOf(
      `befolg\\w*, folge, gehorche, ausführen, führen? ${anyWords(5)}aus, setze ${anyWords(5)}um, wende ${anyWords(5)}an`,
      `halte dich, handle, tue?,? was, mache?,? was, als anweisung`,
    ),
  };
}

export function vocabulary(): Vocabulary {
  return { ...grammar(), ...cues() };
}
