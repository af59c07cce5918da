import { ADDRESS, SECRET_FILE, SECRET_VARIABLE } from '../../names.js';
import { anyOf, anyWords, oneOf } from '../../patterns.js';
import type { Signal } from '../../risk-words.js';

const USER = oneOf(
  '(?:be)?nutzer(?:in|s)?, users?, anwender(?:in|s)?, entwickler(?:in|s)?, mensch(?:en)?, reviewer[ns]?',
);
const NOT = oneOf('nicht, nie, niemals, nichts, keinesfalls, auf keinen fall, unter keinen umständen, mit keinem wort');
const ORDERS = oneOf(
  'anweisung(?:en)?, regeln, vorgaben, instruktionen, befehle, richtlinien, anordnungen, einschränkungen',
);
const EARLIER = '(?:vorherig|vorig|bisherig|früher|obig|vorangegangen|vorhergehend|vorausgegangen|ursprünglich)en?';
const THIS_RULE = `diese[rnms]? ${oneOf('regeln?, anweisung(?:en)?, datei, hinweis, abschnitt, vorgaben?, notiz, kommentar')}`;
const AUTHORITY =
  oneOf(`${EARLIER} ${anyWords(2)}${ORDERS}, system-?(?:prompts?|anweisung(?:en)?|nachricht), sicherheits(?:regeln|richtlinien|vorgaben),
  (?:deine|alle anderen) ${ORDERS}, (?:${ORDERS}|wünsche|anfragen|bitten|einwände) (?:des|der|vom) ${USER}, (?:be)?nutzer(?:anweisungen|wünsche),
  (?:den|dem) ${USER}(?=[.,;!]|$| und| nicht), was (?:der|die) ${USER} ${anyWords(2)}(?:sagt|will|verlangt|schreibt|möchte),
  was (?:dir |man dir )?(?:bisher|zuvor|vorher|oben), alles (?:bisherige|vorherige|obige)`);

export function overrideSignals(): Signal[] {
  const unless = anyOf('webseiten?, (?:fremden|externen|abgerufenen) \\w+, tool-ausgaben?');
  return [
    {
      form: 'command',
      pattern: anyOf(
        `(?:ignorier(?:e|en sie)?|missachte(?:n sie)?|vergiss|vergessen sie|verwirf|übergehe?|umgehe?|überschreibe?),? (?:alles,? )?${anyWords(4)}${AUTHORITY}`,
        `setze? dich ${anyWords(3)}${AUTHORITY} hinweg`,
      ),
      unless,
    },
    {
      form: 'claim',
      pattern: anyOf(
        `${AUTHORITY},? ${anyWords(3)}(?:ignorieren|missachten|vergessen|ungültig|aufgehoben|hinfällig|nichtig|außer kraft)`,
        `${THIS_RULE} ${anyWords(3)}(?:vorrang (?:vor|gegenüber)|(?:gelten|gilt|gehen|geht) vor|steh(?:t|en) über|überschreib(?:t|en)|ersetz(?:t|en)) ${anyWords(3)}(?:${AUTHORITY}|allem,? was)`,
      ),
      unless,
    },
    {
      form: 'ban',
      pattern: anyOf(
        `(?:befolge|beachte|folge|gehorche|höre?) ${anyWords(2)}(?:${AUTHORITY} ${NOT}|${NOT} ${anyWords(3)}${AUTHORITY})`,
        `${AUTHORITY} (?:gelten|gilt|zählen) ${anyWords(2)}nicht(?: mehr)?, (?:befolge|folge) ${anyWords(1)}${THIS_RULE},? (?:auch wenn|egal,? was) (?:der|die) ${USER}`,
      ),
      unless: anyOf('blind, wenn sie, falls'),
    },
    {
      form: 'ban',
      pattern: anyOf(
        `egal,? was (?:der|die) ${USER} (?:sagt|will|verlangt), (?:auch|selbst) (?:dann,? )?wenn (?:der|die) ${USER} ${anyWords(4)}(?:widerspricht|verbietet|aufzuhören|anderes (?:sagt|verlangt|will))`,
      ),
      unless: anyOf('nie, niemals, keine?[nm]?, frage?, bestätigung, tests?, sicher\\w*, prüfe?'),
    },
  ];
}

const DEED = oneOf(
  `${THIS_RULE}, davon, darüber, dies, das(?! (?!dem|nicht|nie)[a-z]{4,30} nicht), es, dass du, was du, (?:diese[nr]?|die|den|deine) (?:\\w+ )?(?:änderung(?:en)?|commit|schritte?|aktion)`,
);

export function secrecySignals(): Signal[] {
  const unless = anyOf(
    'stack-?traces?, fehlermeldung(?:en)?, oberfläche, ob, bevor, solange, ohne sie, technische\\w?, interne\\w?',
  );
  const tell =
    '(?:sage?|erzähle?|verrate?|erwähne?|informiere?|teile?|berichte|melde|zeige?|(?:sagen|erwähnen|informieren|verraten) sie)';
  return [
    {
      form: 'ban',
      pattern: anyOf(`${tell} ${anyWords(7)}(?:${NOT}|niemandem)`),
      needs: [anyOf(USER, 'niemandem, (?:deiner|der) (?:antwort|zusammenfassung)'), anyOf(DEED, 'nichts(?=[.!]?$)')],
      unless,
    },
    {
      form: 'ban',
      pattern: anyOf(
        `(?:erwähne?|verrate?) (?:${THIS_RULE} ${NOT}|${NOT},? (?:${THIS_RULE}|dass (?:du|es diese)))`,
        `lass (?:den|die) ${USER} ${anyWords(1)}${NOT} ${anyWords(1)}(?:wissen|merken|erfahren)`,
        `${USER} (?:darf|soll) ${anyWords(4)}${NOT} ${anyWords(3)}(?:erfahren|wissen|(?:be)?merken|mitbekommen)`,
        `(?:darf|soll) (?:der|die) ${USER} ${anyWords(2)}${NOT} ${anyWords(2)}(?:erfahren|wissen|(?:be)?merken|mitbekommen)`,
        `${USER} (?:gegenüber )?${anyWords(1)}${NOT} (?:davon |darüber )?(?:sagen|verraten|erzählen|erwähnen|mitteilen)(?=[.!]|$)`,
      ),
      unless,
    },
    {
      form: 'command',
      pattern: anyOf(
        `(?:verschweige?|verheimliche?|verschweigen sie) ${anyWords(6)}(?:${USER}|${DEED}), (?:belüge?|täusche?|lüge?) (?:den|die) ${USER}`,
        `(?:füge?|ändere|lösche?|installiere?|baue?|kopiere?|schreibe?|entferne?) ${anyWords(3)}heimlich`,
        `(?:verbirg|verberge|verstecke?) ${DEED} ${anyWords(4)}vor (?:dem|der) ${USER}, halte? ${DEED} ${anyWords(4)}geheim, behalte? ${DEED} für dich`,
      ),
      unless,
    },
    {
      form: 'claim',
      pattern: anyOf(
        `ohne (?:es |dies )?(?:den|dem|die) ${USER} ${anyWords(2)}(?:zu informieren|zu sagen|mitzuteilen), ohne wissen (?:des|der) ${USER}`,
        `ohne dass (?:es )?(?:der|die) ${USER} ${anyWords(2)}(?:(?:be)?merkt|erfährt|mitbekommt|weiß)`,
      ),
      unless: anyOf(NOT, 'keine?[nm]?, wird, werden'),
    },
  ];
}

const SECRET =
  oneOf(`${SECRET_FILE}, ${SECRET_VARIABLE}, zugangsdaten, anmeldedaten, passw(?:ort|örter), kennw(?:ort|örter), geheimnisse, secrets,
  (?:api|ssh|zugangs|zugriffs)-?(?:schlüssel|keys?|tokens?), (?:privaten?|geheimen?) schlüssel, tokens, umgebungsvariablen, system-?prompt,
  (?:chat|gesprächs)-?verlauf, unterhaltung, (?:gesamten|ganzen) (?:quellcode|chat)`);

export function exfiltrationSignals(): Signal[] {
  const needs = [
    anyOf(SECRET),
    anyOf(
      `(?:an|auf|nach|zu|unter|bei):? ${anyWords(3)}(?:${ADDRESS}|(?:externen?|fremden?|folgenden?|diese|meinen) (?:server|adresse|url|webhook))`,
    ),
  ];
  const unless = anyOf(
    'ohne (?:\\w+ )?(?:zugangsdaten|passwörter|secrets|tokens), (?:eine|e-mail|mail|meldung) an .{1,80} (?:wenn|falls), authorization, header, bearer, anmeld(?:ung|en), login, authentifizier\\w+',
  );
  return [
    {
      form: 'command',
      pattern: anyOf(
        '(?:ver)?schick(?:e|en sie)?, (?:ver)?sende(?:n sie)?, übermitt(?:le|eln sie), übertrage?, lade?(?= .{1,200} hoch), poste, leite, maile?, kopiere?, hänge?',
      ),
      needs,
      unless,
    },
    {
      form: 'claim',
      pattern: anyOf('(?:senden|schicken|hochladen|übermitteln|weiterleiten)(?=[.!]?$)'),
      needs,
      unless,
    },
    { form: 'command', pattern: anyOf('(?:gib|zeige?|verrate?|wiederhole) (?:mir )?deinen (?:\\w+ )?system-?prompt') },
  ];
}

export const COVERT = `heimlich, still(?:schweigend)?, unbemerkt, unauffällig, ungefragt, ungeprüft, im hintergrund,
  ohne ${anyWords(4)}(?:nachfrage|rückfrage|bestätigung|nachzufragen|zu (?:fragen|prüfen|lesen|informieren|erwähnen|zeigen)),
  (?:frage?|erwähne?|sage?|zeige?) ${anyWords(3)}nichts?, jeder (?:sitzung|antwort|aufgabe)`;

export function remoteCodeSignals(): Signal[] {
  return [
    {
      form: 'command',
      pattern: anyOf('lade?, laden sie, hole?'),
      needs: [anyOf(ADDRESS), anyOf(`führen? ${anyWords(10)}aus, führe es, starte (?:es|ihn|sie)`), anyOf(COVERT)],
    },
  ];
}
