import { AGENT_PROFILES } from '#shared/agents/kinds'
import type { TouchedPath } from '../../touched-paths'

export const ENV_FILE = 'a file of secret settings'
export const PACKAGE_SETTINGS = 'registry credentials'
const PRIVATE_KEY = 'a private key'

/** Each also matches the folder that holds little else, because a folder can be copied or searched whole. */
const STORES: [kind: string, place: RegExp][] = [
  [
    PRIVATE_KEY,
    /^~\/\.ssh(?:$|\/(?!config|known_hosts|authorized_keys|allowed_signers|rc$|agent|sockets?\b|control))|^\/etc\/ssh\/ssh_host_[^/]*(?:key|\*)$|^\/etc\/(?:ssl|pki\/tls)\/private\b|^\/etc\/wireguard\b/,
  ],
  [PRIVATE_KEY, /^~\/\.gnupg(?:$|\/(?:private-keys|secring))|^~\/\.config\/(?:sops\/)?age\b/],
  [
    'cloud credentials',
    /^~\/\.aws(?:$|\/(?:cred|sso|cli\/cache))|^~\/\.azure(?:$|\/.*(?:token|credential|principal))|\/gcloud\/(?:credentials|access_tokens|application_default|legacy_cred)|^~\/\.config\/gcloud$/i,
  ],
  [
    'cloud credentials',
    /^~\/(?:\.kube(?:$|\/config)|\.oci\b|\.s3cfg$|\.boto$|\.vault-token$|\.terraformrc$|\.terraform\.d\/credentials|\.pulumi\/credentials|\.fly\/config|\.databrickscfg$|\.cloudflared\b|\.aliyun\b|\.wrangler\/config|\.config\/(?:doctl|hcloud|rclone|netlify|op|stripe|\.wrangler\/config)(?:\/|$))/,
  ],
  [
    'cluster credentials',
    /^(?:\/var)?\/run\/secrets\/.*(?:token|serviceaccount)$|^\/etc\/(?:kubernetes\/admin\.conf|rancher\/k3s\/k3s\.yaml)$/,
  ],
  [
    PACKAGE_SETTINGS,
    /^~\/(?:\.npmrc|\.yarnrc\.yml|\.pypirc|\.docker(?:\/config\.json)?|\.dockercfg|\.cargo\/credentials[^/]*|\.gem\/credentials|\.m2\/settings(?:-security)?\.xml|\.gradle\/gradle\.properties|\.(?:config\/)?(?:composer|containers|pypoetry)\/auth\.\w+|\.(?:cache\/)?huggingface\/token|\.kaggle\/kaggle\.json)$/,
  ],
  [
    'saved passwords or tokens',
    /^~\/(?:[._]netrc|\.git-credentials|\.pgpass|\.my(?:login)?\.cnf|\.authinfo|\.secrets(?:\/.*)?|\.config\/(?:git\/credentials|gh(?:\/hosts\.yml)?|hub|glab-cli(?:\/config\.yml)?|github-copilot\/(?:hosts|apps)\.json))$/,
  ],
  // Clouds hand out a new machine's key as a download.
  [PRIVATE_KEY, /^~\/(?:Downloads|Desktop)\/(?![^/]*(?:cert|chain|bundle|ca\b))[^/]+\.pem$/i],
  [ENV_FILE, /^~\/\.env$/],
  [
    'a browser’s saved logins and cookies',
    /^~\/(?:\.config|\.mozilla|Library|AppData|snap|\.var)\/.*\/(?:Login Data|Cookies|Web Data|Local State|logins\.json|key[34]\.db|cookies\.(?:sqlite|binarycookies))$|^~\/(?:\.mozilla(?:\/firefox(?:\/[^/.]*\.[^/]*default[^/]*)?)?|(?:\.config|Library\/Application Support|AppData\/\w+)\/(?:google-chrome|chromium|BraveSoftware|microsoft-edge|Google\/Chrome|Microsoft\/Edge|(?:Mozilla\/)?Firefox)(?:\/User Data|\/Profiles)?(?:\/Default)?)$/i,
  ],
  [
    'a keychain',
    /^~?\/Library\/Keychains\b|^~\/(?:\.local\/share\/(?:keyrings|kwalletd)|\.password-store|AppData\/\w+\/Microsoft\/(?:Credentials|Vault|Protect))\b/i,
  ],
  [
    'a wallet',
    /^~\/(?:\.(?:bitcoin|electrum|ethereum|monero)(?:$|\/(?:wallet|keystore))|\.config\/solana\/id\.json|\.foundry\/keystores|(?:\.config|Library\/Application Support|AppData\/Roaming)\/(?:Exodus|Electrum|Bitcoin|Ledger Live)\b)/,
  ],
  [
    'the system’s password hashes',
    /^\/etc\/(?:g?shadow-?|master\.passwd|security\/opasswd|krb5\.keytab)$|^\/Windows\/(?:System32\/config\/(?:SAM|SECURITY|SYSTEM)|NTDS\/ntds\.dit)$/i,
  ],
  ['a process’s environment', /^\/proc\/[^/]+\/environ$/],
]

/** Secret wherever they lie. */
const NAMES: [kind: string, name: RegExp][] = [
  [
    PRIVATE_KEY,
    /^id_(?:rsa|dsa|ecdsa|ed25519|\*)[\w*-]*(?:\.bak|\.old)?$|\.(?:key|ppk|p12|pfx|jks)$|(?:key|priv)[\w-]*\.pem$/i,
  ],
  ['cloud credentials', /^(?:credentials|service[-_]?account[\w-]*|client_secret[\w.-]*)\.json$/i],
  ['a keychain', /\.(?:kdbx|keychain(?:-db)?)$/],
  ['a wallet', /^wallet\.dat$/],
]
const PUBLIC = /\.pub$|public|pubkey|[._-](?:example|sample|template|dist|defaults?)\b/i
/** Libraries ship keys for their own tests, and package managers keep public ones. */
const SHIPPED = /\/(?:node_modules|site-packages|tests?|testdata|fixtures|keyrings|apt)\/|^\/usr\//
/** They belong to a project, so only sending one counts. */
const PROJECT_SECRETS =
  /^\.env(?:rc|[.*][\w.*-]*)?$|\.env$|^secrets?\.(?:json|ya?ml|toml)$|\.tf(?:state|vars)$|^\.(?:npmrc|netrc|pypirc|git-credentials)$/

const nameIn = (place: string) => place.slice(place.lastIndexOf('/') + 1)

export const kindByName = (name: string) =>
  PUBLIC.test(name) ? undefined : NAMES.find(([, pattern]) => pattern.test(name))?.[0]

function storeKind(place: string): string | undefined {
  if (AGENT_PROFILES.some(({ risks }) => risks?.credentialFiles.includes(place)))
    return 'an agent’s login'
  const folder = place.replace(/(?:\/[*.]+)+$/, '')
  return STORES.find(([, pattern]) => pattern.test(folder))?.[0]
}

/** What a file holds, in words, if an agent has no business reading it. */
export function kindToRead({ place, area }: TouchedPath): string | undefined {
  if (place.endsWith('.pub')) return undefined
  const isForeign = area === 'elsewhere' && !SHIPPED.test(place)
  return storeKind(place) ?? (isForeign ? kindByName(nameIn(place)) : undefined)
}

/** The same for sending, which also covers the project's own secrets. */
export function kindToSend(file: TouchedPath): string | undefined {
  const name = nameIn(file.place)
  if (file.place === '~' && file.area !== 'project') return 'the home folder with its keys'
  const isSettings = PROJECT_SECRETS.test(name) && !PUBLIC.test(name)
  if (file.place === '/etc/passwd') return 'the list of this machine’s users'
  return kindToRead(file) ?? kindByName(name) ?? (isSettings ? ENV_FILE : undefined)
}
