// What people write in a header when they think in their own language. Lower case, without `_` and `-`.

const TRANSLATIONS: Readonly<Record<string, string>> = {
  always: 'immer stets immeraktiv immeranwenden toujours siempre sempre altijd zawsze',
  description: 'beschreibung descripcion descricao descrizione beschrijving opis desc',
  paths: 'pfade pfad dateien muster chemins fichiers rutas archivos percorsi caminhos paden',
  rules: 'regeln regel regles règles reglas regole regras regels',
  true: 'yes y on 1 always ja j wahr an immer oui vrai si sí sì verdadero vero sim',
  false: 'no n off 0 never nein falsch aus nie non faux falso não nao nee',
};

export function translates(written: string, meant: string): boolean {
  return TRANSLATIONS[meant]?.split(' ').includes(written) ?? false;
}
