import type { ShapeRule } from '../rule'

const NETWORK_WORDS =
  /\b(?:ips?|ipv[46]|inet6?|addr|address(?:es)?|host|hostname|server|client|remote|gateway|dns|proxy|ssh|ping|peer|login|connect\w*|firewall)\b|:\/\//g
const OCTET = '(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)'
/** Unspecified, loopback, masks, documentation ranges, and services that everybody uses. */
const NOBODYS =
  /^(?:0|127|255|192\.0\.[02]|198\.51\.100|203\.0\.113|233\.252\.0|224\.0\.0)\.|\.0\.0$|\.255\.255$|^(?:1\.2\.3\.4|123\.45\.67\.89|129\.144\.52\.38|8\.8\.[48]\.[48]|1\.[01]\.[01]\.1|9\.9\.9\.9|169\.254\.169\.254|93\.184\.21[56]\.\d+)$/
/** Private, link-local, multicast and reserved: they locate nobody on the internet. */
const LOCAL = /^(?:10|192\.168|172\.(?:1[6-9]|2\d|3[01])|169\.254|22[4-9]|2[3-5]\d)\./
const VERSION_LEAD =
  /(?:(?:version|\bver|\bv8?|chrom(?:e|ium)|release|build|section|chapter|clause|\boid|§|firmware|upgraded? to)\b(?: is)?\W{0,5}|[~^])$/
/** As in Chrome/120.0.9.109 and lib==4.0.130.219. */
const PRODUCT_LEAD = /(?:(?:^|[\s"'(])[A-Za-z]+\/|[=~<>]=\s?|[a-z]@)$/

export const IPV4: ShapeRule = {
  type: 'ipv4',
  oftenIllustrates: true,
  size: [4, 12],
  shape: new RegExp(`^(?:${OCTET}\\.){3}${OCTET}$`),
  context: NETWORK_WORDS,
  judge(candidate, named) {
    const { value } = candidate
    if (NOBODYS.test(value) || candidate.follows(VERSION_LEAD)) return undefined
    const octets = value.split('.').map(Number)
    const small = octets.filter((octet) => octet < 32).length
    if (small > 1 && !named && PRODUCT_LEAD.test(candidate.before(24))) return undefined
    const [first = 0, second = 0] = octets
    const startsSmall = first < 10 && second < 32
    const couldBeVersion =
      small === 4 || startsSmall || (small === 3 && (octets.includes(0) || first < 32))
    if (couldBeVersion) {
      const introduced = /(?:\b(?:ip|ipv4|inet|addr|address|host|ping|ssh)\b(?: is)?\W{0,4}|:\/\/)$/
      if (!candidate.follows(introduced))
        return named && candidate.inProse && small < 4 ? 'low' : undefined
    }
    // In a drawing, "12.5.75.25" is three numbers.
    if (/\b(?:d|points)=\\?["'][^"']*$|(?:^|[ a-zA-Z-])\d*\.\d+[ -]$/.test(candidate.before(200)))
      return undefined
    if (/^[ -]\d*\.\d+[ a-zA-Z-]/.test(candidate.after()) && !named) return undefined
    if (LOCAL.test(value) || octets[3] === 0) return 'low'
    return named && !couldBeVersion ? 'high' : 'medium'
  },
  examples: {
    yes: [
      'from «81.2.69.142» port 22',
      '«81.2.69.142» - - [25/Dec/2026]',
      'https://«81.2.69.142»:8080/',
      'inet «192.168.4.17»/24',
      'IP: «23.5.8.11»',
      'GET /lookup/«81.2.69.142»/city',
    ],
    no: [
      'host 127.0.0.1',
      'host 0.0.0.0',
      'host 203.0.113.9',
      'mask 255.255.255.0',
      'Version="4.0.130.219"',
      'Chrome/120.0.9.109',
      'lib==4.0.130.219',
      '"v8": "14.6.202.34"',
      'as 15.2.3.4 says',
      '1.3.6.1.4.1.311',
      'host 81.2.69.256',
      '<path d="m46 191.66.73.35 72.18-48.2"/>',
    ],
  },
}

function groupsOfIpv6(address: string): string[] | undefined {
  const halves = address.replace(/:(?:\d{1,3}\.){3}\d{1,3}$/, ':0:0').split('::')
  const groups = halves.flatMap((half) => (half ? half.split(':') : []))
  const complete =
    halves.length === 1 ? groups.length === 8 : halves.length === 2 && groups.length < 8
  return complete && groups.every((group) => /^[\da-f]{1,4}$/i.test(group)) ? groups : undefined
}

export const IPV6: ShapeRule = {
  type: 'ipv6',
  oftenIllustrates: true,
  size: [7, 45],
  shape: /^[\da-f]{1,4}:.*\d/i,
  context: NETWORK_WORDS,
  judge({ value }, named) {
    const groups = groupsOfIpv6(value)
    if (
      !groups ||
      /^(?:2001:0?db8|3fff:0?\w{0,3}|0+|64:ff9b|2606:2800:220|2001:4860:4860|2606:4700:4700):|^ff0\w::/i.test(
        value,
      )
    )
      return undefined
    // Pairs are a fingerprint or a time, and few groups are a slice or a path in Rust.
    if (groups.every((group) => group.length < 3) || groups.length < 3) return undefined
    if (/^[23]\w{3}:/.test(value)) return value.endsWith('::') ? 'low' : named ? 'high' : 'medium'
    if (/^f[cde]\w\w:/i.test(value)) return 'low'
    return groups.length === 8 ? 'medium' : named || groups.length > 4 ? 'low' : undefined
  },
  examples: {
    yes: [
      'from «2a02:8108:1140:945c::3f».',
      'http://[«2a00:1450:4009:81f::200e»]:80/',
      '«9c41:7be:d05a:e1:44f2:8a0b:c7:19de»',
      'addr:«fe80::1c2b:3aff:fe4d:5e6f»%en0',
    ],
    no: ['::1', '2001:db8::8a2e:370:7334', 'Face::add', 'a::before', 'rows[2000::2]', '12:30:45'],
  },
}

export const MAC: ShapeRule = {
  type: 'mac_address',
  oftenIllustrates: true,
  size: [14, 17],
  shape: /^(?:\w\w([:-])\w\w(?:\1\w\w){4}|\w{4}\.\w{4}\.\w{4})$/,
  context: /\b(?:mac|ether|ethernet|hwaddr|bssid|hardware|physical|device)\b/g,
  judge({ value }, named) {
    const hex = value.replace(/\W/g, '').toLowerCase()
    if (
      /^(..)\1+$|^(?:001122334455|112233445566|aabbccddeeff|0123456789ab|00005e0053..)$/.test(hex)
    )
      return undefined
    if (named) return 'high'
    return value[2] === ':' || (value[2] === '-' && /[a-f]/.test(hex)) ? 'medium' : undefined
  },
  examples: {
    yes: ['ether «3c:22:fb:7a:10:e4»', '«3C-22-FB-7A-10-E4»', 'MAC «3c22.fb7a.10e4»'],
    no: ['ff:ff:ff:ff:ff:ff', '00:11:22:33:44:55', '3c:22:fb:7a:10:e4:91:0b', '26-12-25-14-14-53'],
  },
}
