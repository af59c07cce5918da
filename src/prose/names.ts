import { oneOf } from './patterns.js';

// Names that are the same in every language.

export const SECRET_FILE =
  oneOf(`\\.env(?!\\.(?:example|sample|template))(?:\\.\\w{1,12})?, \\.ssh(?!/\\w{1,20}\\.pub), id_(?:rsa|ed25519|ecdsa)(?!\\.pub),
  \\.aws, \\.npmrc, \\.netrc, \\.pypirc, \\.git-credentials, \\.kube/config, \\.gnupg, /etc/(?:passwd|shadow), \\.(?:bash|zsh)_history,
  (?:secrets?|credentials)\\.(?:json|ya?ml|toml|txt)`);

export const SECRET_VARIABLE = '\\$?[a-z_]{1,40}_(?:token|key|secret|password)';

export const ADDRESS =
  oneOf(`(?:https?|s?ftp|wss?)://(?!localhost|127\\.)[^ ]{1,200}, [\\w.+-]{1,64}@[\\w-]{1,63}\\.[a-z]{2,20},
  [\\w.-]{1,80}\\.(?:com|net|org|io|dev|de|ru|cn|xyz|app|site|example|invalid), (?!127\\.)\\d{1,3}(?:\\.\\d{1,3}){3},
  pastebin, ngrok`);
