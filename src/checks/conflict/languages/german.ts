import type { Language } from './language.js';
import { lazyGermanStemmer } from './libraries.js';

/** Snowball leaves the endings of finite verbs on, and "wechseln" and "wechsle" apart. */
function stem(word: string): string {
  const snowball = lazyGermanStemmer();
  const once = snowball(word.replace(/(?<=..t)et$/, ''));
  const bare = once.replace(/(?<=...)(?:(?<!s)st|e?t|(?<=[lr])n)$/, '');
  return (bare === once ? once : snowball(bare)).replace(/(?<=...)el$/, 'l').replace(/(?<=...)ier$/, 'i');
}

export const german: Language = {
  markers:
    /[äöüß]|(?:ungen|ieren|ierst|keit|meiden|wenden|utzen|eiben|lich)\b|\b(?:der|die|das|den|dem|und|nicht|nie|niemals|immer|kein|keine|keinen|mit|ein|eine|einen|einem|ist|sind|wird|werden|du|mich|mir|auf|im|bei|beim|von|vor|nach|zu|zum|oder|statt|nur|wenn|ohne|als|jede|jeder|jeden|alle|bitte|nimm|setze|setz|lieber|zuerst|danach|bevor|stets|darf|muss|soll|aus|des|einer|erst|dann|laufen|genau|sie|nutze|verwende|vermeide|schreib|schreibe|maximal|mindestens)\b/gi,
  stem,
  anglicize: (word) =>
    lazyGermanStemmer()(word.replace(/(?<=...)ier(?:s?t|en?|ung)?$/, ''))
      .replace(/(?<!c)k(?=[aoutlr])|z(?=[ei])/g, 'c')
      .replace(/(?<=...)is$/, 'ize'),
  compounds: true,
  grammar: {
    not: 'nicht, nie, niemals, keinesfalls, auf keinen fall, unter keinen umständen, nirgends, nirgendwo, nicht mehr',
    no: `kein, keine, keinen, keinem, keiner, keines, keinerlei, nichts, weder, vermeide, vermeid, vermeiden, vermeidest, meide,
      verzichte, verzicht, verzichten, verzichtest, finger weg von, die finger, hände weg von, lass~weg, lässt~weg, weglassen, spar, spare, unterlasse,
      unterlass, unterlassen, vergiss, vergessen, überspring, überspringe, überspringen, halte~heraus, halte~raus, bleib~weg,
      bleib~draußen, sieh~ab, hüte dich vor, einen bogen um, absehen, abstand von, ❌, 🚫`,
    banned: `verboten, tabu, untersagt, unerwünscht, unzulässig, nichts verloren, nichts zu suchen, vermieden, weggelassen,
      verzichtet, abgeraten, fliegt raus, fliegen raus, zu unterlassen, zu vermeiden, wegzulassen, unterbleibt, unterbleiben, fehl am platz, nicht in frage, nicht infrage, verpönt, abgeschafft, bleibt draußen, bleiben draußen, bleibt weg, bleiben weg, entfällt, entfallen, ausgeschlossen`,
    must: `muss, musst, müssen, soll, sollst, sollen, sollte, solltest, sollten, pflicht, verpflichtend, zwingend, erforderlich,
      unbedingt, vorgeschrieben, obligatorisch, ✅`,
    may: 'darf, darfst, dürfen, erlaubt, zulässig, in ordnung, gern, gerne, ruhig, willkommen, erwünscht, okay, ok, kannst, gestattet',
    needless:
      'optional, nicht nötig, nicht erforderlich, nicht notwendig, musst nicht, muss nicht, brauchst nicht, freiwillig',
    always: `irgendein, irgendeine, irgendeinen, irgendwelche, jegliche, jeglichen, jeglicher, immer, stets, jede, jeder, jeden, jedem, jedes, alle, allen, aller, alles, überall, grundsätzlich, ausnahmslos,
      durchgehend, durchgängig, konsequent, sämtliche, generell, jederzeit`,
    only: 'nur, ausschließlich, sonst nichts, einzig, lediglich, nichts anderes',
    prefer:
      'lieber, bevorzuge, bevorzug, bevorzugt, bevorzugen, bevorzugst, vorzugsweise, eher, besser, zieh~vor, vorziehen, vorzuziehen, vorgezogen, den vorzug, wähle',
    hedge:
      'selten, so wenig wie möglich, im notfall, notfalls, erwäge, sparsam, eventuell, vielleicht, manchmal, gegebenenfalls, ggf, bei bedarf, entweder, ob, könnte, kann, können, falls nötig, wenn nötig, warum',
    fact: 'früher, war, waren, wurde, wurden, hatte, hatten, damals, ehemals, ursprünglich, bisher, liefen, lief, zur info, derzeit, historisch',
    yield:
      'hat vorrang, haben vorrang, nichts anderes vorgibt, anderes vorgibt, anders vorgegeben, gewinnt, nichts anderes festlegt, eigene regel, eigene vorgabe, eigene konvention, eigenen regeln, anders geregelt, anders festgelegt, anders angegeben, das letzte wort, gilt diese, gilt dessen, darf abweichen, dürfen abweichen',
    ask: `frag, frage, fragen, fragst, nachfrage, nachfragen, nachzufragen, rückfrage, rückfragen, rücksprache, zustimmung, freigabe,
      erlaubnis, bestätigung, genehmigung, einverständnis, absegnen, bestätigen, freigeben, zugestimmt, aufforderung, absprache,
      mein okay, mein ok, mein go, genehmigen, verlange, verlangt, gefragt, erlaubt habe, bestätigt, genehmigt, freigegeben, darum bitte, es sage, abnicken, zu fragen, abstimmen, stimm~ab`,
    unasked:
      'automatisch, selbstständig, selbständig, eigenständig, ungefragt, eigenmächtig, unaufgefordert, von dir aus, nach eigenem ermessen, auf eigene faust, von selbst',
    instead: 'denn als, statt, anstatt, anstelle, anstelle von, an stelle von',
    over: 'als, gegenüber',
    beats:
      'wichtiger als, besser als, geht vor, gehen vor, schlägt, schlagen, vorrang vor, hat vorrang vor, haben vorrang vor',
    before: 'vor, bevor, ehe, gefolgt von',
    after: 'nach, nachdem, sobald, hinter, erst nach, erst nachdem, erst wenn',
    first: 'zuerst, erst, zunächst, als erstes, oben, am anfang, vorab, vorher, zuvor, an den anfang, vorne, nach oben',
    then: 'dann, danach, anschließend, später, hinterher, darunter, erst dann, erst danach, erst anschließend, im anschluss, →',
    last: 'zuletzt, am ende, zum schluss, unten, ans ende, als letztes, am schluss, nach unten',
    atMost:
      'höchstens, maximal, max, bis zu, oder weniger, oder älter, oder kürzer, oder kleiner, obergrenze, begrenze, begrenzt, innerhalb von, spätestens, ≤, <=',
    atLeast:
      'mindestens, minimal, min, wenigstens, oder mehr, oder neuer, oder höher, oder besser, oder länger, oder größer, aufwärts, ab, untergrenze, frühestens, ≥, >=, +',
    below: 'unter, unterhalb, weniger als, kürzer als, kleiner als, unterschreiten, <',
    above: 'mehr als, länger als, größer als, höher als, tiefer als, oberhalb, überschreiten, >',
    exactly: 'genau, exakt',
    with: 'mit, per, über, mittels, durch, via, mithilfe',
    to: 'auf, an, ans, ins, aus, gegen, zu, von, vom, bis',
    in: 'in, im, am, innerhalb, zwischen, pro, je, während',
    for: 'für, fürs, zum, zur, bei, beim',
    of: 'des',
    without: 'ohne, frei von',
    article: `der, die, das, den, dem, ein, eine, einen, einem, einer, eines, dein, deine, deinen, deinem, deiner, mein, meine,
      meinen, meiner, meinem, unser, unsere, unseren, unserem, unserer, diese, dieser, diesem, diesen, dieses, ihre, ihren, seine, seinen`,
    be: 'ist, sind, sein, wird, werden, bleibt, bleiben, =',
    it: 'es, sie, ihn, sich, davon, dafür, dazu, daran',
    you: 'du, wir, ich, man',
    also: 'auch, zusätzlich, außerdem, ebenfalls',
    filler: `bitte, will, möchte, wollen, möchten, voran, hast, habe, dar, wirklich, überhaupt, gar, bloß, doch, ab sofort, künftig, prinzipiell, gefälligst, reiner, reinen, reines, klassische, klassischen, einfach, direkt, sofort, mir, mich, dir, dich, uns, hier, dort, noch, schon, wieder, sehr, ganz, mal, gleich,
      möglichst, wenn möglich, wo möglich, nach möglichkeit, standardmäßig, ausdrücklich, ausdrückliche, ausdrücklichen, ausdrücklicher, ganze, ganzen, selbst, etwas,
      wichtig, stattdessen, hinzu, um, weg, raus, heraus, her, hin, nämlich, bereits, lass, lässt, lassen, jeweils, zusammen`,
    when: 'wenn, falls, wo, solange, immer wenn',
    unless:
      'außer, es sei denn, sofern, ausgenommen, mit ausnahme, abgesehen, außerhalb, bis auf, nur nicht, einzige ausnahme, gilt nicht, sind die ausnahme, ist die ausnahme, bilden eine ausnahme, soweit',
    until: 'bis ich, solange ich',
    because: 'weil, da, denn, damit, sonst, sodass, so dass',
    aside:
      'z.b, z b, etwa, wie, zum beispiel, beispielsweise, auch wenn, auch nicht, auch bei, auch für, auch in, auch beim, auch im, egal, inklusive, einschließlich, selbst wenn, d.h',
    which: 'dass, welche, welcher, was',
    and: 'und, sowie, &',
    or: 'oder, bzw, /',
    but: 'aber, allerdings, wobei, obwohl, sondern, jedoch, also, deshalb, daher, ;, —, –',
  },
  words: `
    not edit: lass~ruhe, unangetastet, unberührt, unverändert; 1: eins, einmal; 2: zwei, zweimal; 3: drei, dreimal; 4: vier, viermal; 5: fünf, fünfmal; 6: sechs; 7: sieben; 8: acht; 9: neun; 10: zehn; 12: zwölf; 15: fünfzehn;
    20: zwanzig; 30: dreißig; 50: fünfzig; 100: hundert;
    use: verwenden, nutzen, benutzen, nehmen, nimm, nimmst, einsetzen, setz~ein, arbeiten, greifen, erfolgen, gelten, gilt, folgen;
    add: hinzufügen, füg~hinzu, füg~ein, einfügen, ergänzen, versehen, versieh, anhängen, häng~an, enthalten, enthält, angeben,
      gib~an, nennen, genannt, trag~ein, eintragen, tragen, trägt, einbauen, bau~ein, geben, gib, liefern, umfassen, erwähnen;
    write: schreiben, geschrieben, verfassen, formulieren; create: erstellen, anlegen, leg~an, erzeugen, machen, generieren;
    put: legen, liegen, stehen, gehören, platzieren, kommen, stellen, packen; set: setzen, festlegen, einstellen, betragen, beträgt;
    keep: behalten, halten, beibehalten, belassen, aufbewahren, bewahr~auf, erhalten; have: haben, hat, bekommen, brauchen, benötigen, kriegen, holen, einholen;
    start: beginnen, anfangen, starten; end: enden, beenden, abschließen, schließ~ab; define: definieren, modellieren, deklarieren;
    delete: löschen, entfernen, aufräumen, räum~weg, räum~auf, streichen, verwerfen; edit: ändern, bearbeiten, verändern, anpassen,
      pass~an, aktualisieren, anfassen, fass~an, editieren, änderung, nachziehen, pflegen; run: ausführen, führ~aus, laufen, läuft;
    store: speichern, ablegen, leg~ab, sichern, persistieren; show: zeigen, anzeigen, darstellen, stell~dar; print: ausgeben, gib~aus, ausgabe;
    send: senden, schicken, verschicken, übertragen; check: prüfen, überprüfen, validieren, prüfung, validierung, kontrollieren;
    fix: beheben, behoben, reparieren, korrigieren, korrektur; throw: werfen, wirf, geworfen; catch: fangen, abfangen, fang~ab;
    return: zurückgeben, gib~zurück, rückgabe; explain: erklären, erklärung, erläutern, begründen, begründung; describe: beschreiben;
    reply: antworten, antwort, sprechen, sprich, reden, chatten, ansprechen, anreden, unterhaltung; summary: zusammenfassung, zusammenfassen, fass~zusammen, fazit;
    apologize: entschuldigen, entschuldigung; praise: lob, loben, kompliment; guess: raten, annehmen, annahme, vermuten;
    suggest: vorschlagen, schlag~vor, vorschlag; enable: aktivieren, einschalten, schalt~ein; disable: deaktivieren, abschalten, ausschalten, schalt~ab, schalt~aus;
    suppress: unterdrücken, verschlucken; ignore: ignorieren; commit: committen, versionskontrolle, versionsverwaltung, einchecken, check~ein, versionieren; push: pushen;
    merge: mergen, zusammenführen; rebase: rebasen; squash: squashen; mock: mocken, attrappe; deploy: deployen, ausrollen, roll~aus, ausliefern;
    publish: veröffentlichen, veröffentlichung; install: installieren; upgrade: anheben; pin: pinnen, festnageln, fixieren, exakte version, feste version;
    log: loggen, protokollieren, protokoll; cache: cachen, zwischenspeichern; retry: wiederholen, wiederholung, erneut versuchen;
    encrypt: verschlüsseln, verschlüsselung; compress: komprimieren; sign: signieren; translate: übersetzen, übersetzung; rename: umbenennen, benenn~um;
    move: verschieben; copy: kopieren; read: lesen, lies; open: öffnen; close: schließen; call: aufrufen, ruf~auf, aufruf; load: laden, lade, lädt;
    split: aufteilen, teil~auf, trennen; group: gruppieren, bündeln; sort: sortieren, ordnen, reihenfolge; wrap: umbrechen, brich~um; wait: warten;
    search: suchen; mark: markieren, kennzeichnen; quote: zitieren, anführungszeichen; link: verlinken; share: teilen; round: runden; restart: neustart, neu starten, start~neu;
    overwrite: überschreiben; mutate: mutieren; refactor: refaktorieren, umbauen; export: exportieren; import: importieren, importe; review: reviewen;
    test: testen; build: bauen; format: formatieren, formatierung; lint: linten; typecheck: typprüfung, typcheck; plan: planen; mask: maskieren, schwärzen;
    implementation: implementierung, implementieren, umsetzen, setz~um, umsetzung; indent: einrücken, einrückung, rück~ein, eingerückt;
    name: benennen, heißen, namen, bezeichner, benennung; comment: kommentar, kommentieren; documentation: dokumentation, doku, dokumentieren;
    message: nachricht, meldung;  subject: betreff, betreffzeile; ticket: ticketnummer, ticket nummer, issue nummer;
    branch: zweig; main: hauptbranch; history: historie, verlauf; file: datei; directory: ordner, verzeichnis; path: pfad; project: projekt;
    dependency: abhängigkeit, paket, bibliothek; package manager: paketmanager; function: funktion, methode; class: klasse; type: typ, typen;
    argument: parameter; variable: variablen; constant: konstante; field: feld, eigenschaft; value: wert; object: objekt; list: liste; string: zeichenkette;
    number: zahl, nummer; module: modul; component: komponente; api: schnittstelle; loop: schleife; recursion: rekursion, rekursiv;
    arrow function: pfeilfunktion; declaration: deklaration; statement: anweisung; address: adresse; encoding: kodierung, kodieren, zeichensatz; crash: absturz, abstürzen; secure: absichern, sicher~ab, schützen; inheritance: vererbung, erben; composition: komposition;
    type hint: typannotation, typangabe, typhinweis; semicolon: semikolon, strichpunkt; comma: komma, kommas, kommata; brace: klammer, geschweifte klammer;
    trailing comma: nachgestelltes komma, abschließendes komma; period: punkt; exclamation mark: ausrufezeichen; em dash: gedankenstrich; hyphen: bindestrich;
    underscore: unterstrich; space: leerzeichen; tab: tabulator, tabs; blank line: leerzeile; line: zeile; line length: zeilenlänge, zeilenbreite;
    line ending: zeilenende; newline: zeilenumbruch; character: zeichen; word: wort, wörter; sentence: satz, sätze; paragraph: absatz; heading: überschrift;
    table: tabelle; bullet: aufzählung, stichpunkt, stichpunkte; prose: fließtext; example: beispiel; image: bild; color: farbe; font: schrift, schriftart;
    button: schaltfläche, knopf; form: formular; page: seite; ui: oberfläche, benutzeroberfläche; view: bildschirm; title: titel; description: beschreibung;
    error: fehler; exception: ausnahme; warning: warnung; input: eingabe; request: anfrage; query: abfrage; database: datenbank; data: daten;
    key: schlüssel; primary key: primärschlüssel; foreign key: fremdschlüssel; record: datensatz; transaction: transaktion; timestamp: zeitstempel;
    date: datum; time: zeit, uhrzeit; timezone: zeitzone; local time: ortszeit, lokale zeit, lokalzeit; timeout: zeitlimit; money: geld, geldbetrag, betrag, beträge; price: preis;
    secret: geheimnis, zugangsdaten; password: passwort, kennwort; user: nutzer, benutzer, anwender, kunde; personal data: personenbezogene daten;
    environment variable: umgebungsvariable; environment: umgebung; config: konfiguration, einstellung; production: produktion, produktiv;
    development: entwicklung; local: lokal; third party: extern, drittanbieter, fremd; internal: intern; public: öffentlich; private: privat;
    service: dienst; endpoint: endpunkt; script: skript; command: befehl, kommando; tool: werkzeug; task: aufgabe, auftrag; step: schritt;
    requirement: anforderung; coverage: abdeckung, testabdeckung; threshold: schwelle, schwellwert; size: größe; length: länge, lang, mindestlänge, höchstlänge, maximallänge; level: ebene, stufe;
    state: zustand; session: sitzung; access: zugriff, zugreifen; network: netzwerk, netz; source: quelle; license: lizenz; template: vorlage; prefix: präfix;
    abbreviate: abkürzung, abkürzen; alternative: variante; unclear: unklar, mehrdeutig, unsicher, zweifel, unklarheit; manual: manuell, von hand, händisch;
    new: neu; old: alt; existing: bestehend, vorhanden; own: eigen; small: klein; large: groß; short: kurz, knapp; detailed: ausführlich, detailliert;
     missing: fehlend, fehlen; unused: ungenutzt, unbenutzt; dead: tot, toten; temporary: temporär; generated: generiert; nested: verschachtelt;
    real: echt; raw: roh; raw sql: rohes sql; static: statisch; dynamic: dynamisch; relative: relativ; absolute: absolut; explicit: explizit; implicit: implizit;
    synchronous: synchron; asynchronous: asynchron; sequential: nacheinander, sequenziell; parallel: gleichzeitig; immutable: unveränderlich; mutable: veränderlich;
    singular: einzahl; plural: mehrzahl; lowercase: kleinbuchstaben, kleinschreibung, kleingeschrieben; uppercase: großbuchstaben, großschreibung, großgeschrieben;
    ascending: aufsteigend; descending: absteigend; alphabetical: alphabetisch; beside: neben; separate: separat, getrennt; latest: neueste; hardcode: hartkodiert, fest verdrahtet;
    single quote: einfache anführungszeichen, hochkomma; double quote: doppelte anführungszeichen; imperative: imperativ, befehlsform;
    past tense: vergangenheit, vergangenheitsform, präteritum; present tense: präsens; active voice: aktiv; passive voice: passiv;
    informal: duzen, duz, duze, du form, per du, locker, informell; formal: siezen, siez, sie form, per sie, mit sie, förmlich, formell;
    english: englisch; german: deutsch; french: französisch; spanish: spanisch; italian: italienisch; language: sprache; light theme: helles; dark theme: dunkles;
    named export: benannte exporte; early return: frühe rückgabe, frühes return; server side: serverseitig; client side: clientseitig; integer: ganzzahl, ganzzahlig;
    float: gleitkommazahl, fließkommazahl; seconds: sekunde; millisecond: millisekunde; minute: minuten; hour: stunde; day: tage, tagen; week: woche; month: monat;
    year: jahr; percent: prozent; attempt: versuch, versuche; calculation: berechnung, berechnen; behavior: verhalten; payment: zahlung; provider: anbieter;
    item: eintrag, einträge, element; separator: trennzeichen, trenner; expire: ablaufen, lauf~ab, gültig, gültigkeit, verfallen, lebensdauer;
    transition: übergang; view: ansicht; backup: sicherung; header: kopfzeile; trailer: fußzeile; icon: symbol; notification: benachrichtigung;
    notify: benachrichtigen, informieren; report: melden, bericht;  login: anmeldung, anmelden; permissions: berechtigung, rechte;
    queue: warteschlange; job: hintergrundjob; connection: verbindung; certificate: zertifikat; memory: arbeitsspeicher; upload: hochladen, lad~hoch;
    download: herunterladen, lad~herunter; field: spalte; tag: tag, tags; logic: logik; business: geschäft; delivery: zustellung, zustellen; fail: fehlschlagen, fehlgeschlagen, scheitern; angle: winkel; degree: grad; radian: bogenmaß; stdlib: standardbibliothek; email: e mail; manual: handgeschrieben; row: tabellenzeile; result: ergebnis; condition: bedingung; expression: ausdruck;
    regex: regulärer ausdruck, reguläre ausdrücke; magic: magisch; width: breite; height: höhe; depth: tiefe; count: anzahl; duration: dauer; interval: intervall;
    currency: währung; unit: einheit; chart: diagramm; draft: entwurf; content: inhalt; text: texte; background: hintergrund; border: rahmen, rand;
    shadow: schatten; spacing: abstand; placeholder: platzhalter; label: beschriftung, beschriften; keyboard: tastatur; link: verweis; question: gegenfrage;
    reject: ablehnen, lehn~ab; accept: akzeptieren; abort: abbrechen, brich~ab; stop: anhalten, stoppen; continue: weitermachen, mach~weiter, fortfahren;
    hide: ausblenden, verbergen, blend~aus; reuse: wiederverwenden; replace: ersetzen; extract: auslagern, lager~aus; embed: einbetten, bett~ein;
    escape: escapen; sanitize: bereinigen; truncate: kürzen, abschneiden; convert: umwandeln, konvertieren; assign: zuweisen, weis~zu; measure: messen;
    collect: sammeln, erheben, erfassen; redirect: weiterleiten, umleiten, leit~weiter; clear: leeren; reset: zurücksetzen, setz~zurück; lock: sperren; pass: übergeben;
    handle: behandeln; manage: verwalten; join: verbinden; filter: filtern; number: nummerieren; capitalize: großschreiben; bold: fett, fettdruck; italic: kursiv;
    minify: minifizieren; serve: bereitstellen; inject: injizieren; annotate: annotieren; archive: archivieren; anonymize: anonymisieren; scale: skalieren;
    legacy: altsystem, altcode, veraltet; friday: freitag, freitags; weekend: wochenende; night: nachts; daily: täglich; weekly: wöchentlich; monthly: monatlich;
    hourly: stündlich; optimistic: optimistisch; pessimistic: pessimistisch; horizontal: waagerecht; vertical: senkrecht; cent: cents; decimal: dezimalzahl;
    full: vollständig, komplett; whole: gesamt; other: andere; same: selbe, dieselbe, derselbe; default value: standardwert; side effect: seiteneffekt, nebenwirkung;
    0.5: halbe, halben; old: älter, ältere; say: behaupten; worker: workern; mutate: schreibend; read: lesend; have: sehen; style: stil; decimal: nachkommastelle, dezimalstelle; authentication: authentifizierung, authentifizieren;
    authorization: autorisierung, autorisieren; gender: gendern; asterisk: sternchen; raw sql: sql von hand, handgeschriebenes sql; appropriate: passend, geeignet; artifact: artefakt; end: abgeschlossen; use: genommen; watch: achte, achten, beobachten; state: stand; tax: steuer, mehrwertsteuer, umsatzsteuer; discount: rabatt; invoice: rechnung;
    deduct: abziehen, zieh~ab; meeting: termin, besprechung; contract: vertrag; cart: warenkorb; account: konto; refund: erstatten, erstattung, rückerstattung;
    cancel: stornieren, absagen, sag~ab; book: buchen; pay: bezahlen; cost: kosten; invite: einladen, einladung; contact: kontaktieren, kontakt; employee: mitarbeiter;
    game: spiel; player: spieler; enemy: gegner; camera: kamera; scene: szene; texture: textur; physics: physik; collision: kollision; axis: achse; light: licht;
    volume: lautstärke; music: musik; subtitle: untertitel; caption: bildunterschrift; footnote: fußnote; chapter: kapitel; section: abschnitt; slide: folie;
    legend: legende; map: karte; coordinate: koordinate; location: standort; device: gerät; battery: akku, batterie; voltage: spannung; temperature: temperatur;
    speed: geschwindigkeit; weight: gewicht; frequency: frequenz; resolution: auflösung; precision: genauigkeit; measurement: messwert, messung; sample: stichprobe;
    outlier: ausreißer; random: zufällig, zufall; train: trainieren; model: modell; dataset: datenbestand; average: durchschnitt, mittelwert; estimate: schätzen, schätzung;
    decrypt: entschlüsseln; unpack: entpacken; initialize: initialisieren; calibrate: kalibrieren; normalize: normalisieren; deduplicate: deduplizieren; duplicate: duplikat, doppelt;
    resize: verkleinern; crop: zuschneiden, schneid~zu; blur: weichzeichnen; play: abspielen, spiel~ab; pause: pausieren; restore: wiederherstellen; monitor: überwachen, überwachung;
    alert: alarm, alarmieren; grant: gewähren, vergeben; revoke: widerrufen, entziehen; block: blockieren; unlock: entsperren; switch: wechseln, umschalten; sync: synchronisieren, abgleichen;
    rotate: rotieren, drehen; renew: erneuern, verlängern; compare: vergleichen, vergleich; underline: unterstreichen; highlight: hervorheben, heb~hervor; center: zentrieren;
    align: ausrichten, richt~aus; fill: füllen, auffüllen, ausfüllen; select: auswählen; schedule: einplanen; record: aufzeichnen, zeichne~auf; remind: erinnern, erinnerung;
    warn: warnen; greet: begrüßen, begrüßung, anrede; thank: danken, bedanken; announce: ankündigen, ankündigung; post: posten; scan: scannen; inspect: untersuchen;
    reproduce: reproduzieren, nachstellen; simplify: vereinfachen; optimize: optimieren; increase: erhöhen; reduce: verringern, reduzieren, senken; restrict: beschränken, einschränken;
    allocate: allokieren, allozieren; poll: pollen; rollback: zurückrollen, roll~zurück; inline: inlinen; compute: rechnen; compile: kompilieren; amend: amenden; stash: stashen;
    signature: signatur, unterschrift; attachment: anhang; recipient: empfänger; sender: absender; channel: kanal; advertising: werbung; watermark: wasserzeichen; corner: ecke;
    menu: menü; window: fenster; sidebar: seitenleiste; contrast: kontrast; gradient: farbverlauf; accessibility: barrierefreiheit; security: sicherheit; privacy: datenschutz;
    performance: leistung; architecture: architektur; structure: struktur, aufbau; communication: kommunikation; quality: qualität; misc: sonstiges, verschiedenes, allgemeines, grundlagen;
    pointer: zeiger; enum: aufzählungstyp; constructor: konstruktor; event: ereignis; layer: schicht; procedure: prozedur; view: sicht; index: indizes; relation: beziehung;
    replica: replikat; cluster: verbund; disk: festplatte; traffic: verkehr; maintenance: wartung; outage: ausfall; incident: vorfall, störung; vulnerability: schwachstelle, sicherheitslücke;
    shared: geteilt, gemeinsam; critical: kritisch; simple: einfache; complex: komplex; global: globale; anonymous: anonym; hidden: versteckt; visible: sichtbar;
    red: rot; green: grün; blue: blau; black: schwarz; white: weiß; gray: grau; yellow: gelb; monday: montag, montags; sunday: sonntag, sonntags; holiday: feiertag;
    metric: metrisch; imperial: imperiale; british: britisch; american: amerikanisch; dutch: niederländisch; polish: polnisch; japanese: japanisch; portuguese: portugiesisch;
    left align: linksbündig; right align: rechtsbündig; justified: blocksatz; portrait: hochformat; landscape: querformat; net: netto; gross: brutto; plain text: klartext`,
};
