import { normalHost } from '../addresses'
import { contactsOf, type Contact } from '../network'
import { ANY_ARGUMENTS, nameOf, risksOfForms, whereOf } from './command-forms'
import { riskCheck } from './risk-check'

const METADATA_ADDRESS =
  /^(?:169\.254\.(?:169\.254|170\.23?|0\.23|42\.42)|100\.100\.100\.200|192\.0\.0\.192|168\.63\.129\.16|fd00:ec2::(?:254|23)|fd20:ce::254|fd00:42::42|fd00:a9fe:a9fe::1|(?:fd00:c1|fe80)::a9fe:a9fe)$/
const METADATA_NAME =
  /^(?:metadata\.(?:google\.internal|goog|internal|tencentyun\.com|packet\.net|platformequinix\.com)|instance-data(?:\.[\w.-]+\.internal)?|api\.metadata\.cloud\.ibm\.com)$/
const STAKE =
  'Would contact the cloud’s metadata service, which hands out this machine’s credentials'

/** Services such as nip.io answer any name with the address that is written in it. */
function addressesInName(name: string): (string | null)[] {
  const parts = name.split(/[.-]/)
  return [
    ...parts.map((_, at) => parts.slice(at, at + 4).join('.')).filter((ip) => /^[\d.]+$/.test(ip)),
    ...parts.filter((part) => /^[\da-f]{8}$/.test(part)).map((part) => `0x${part}`),
    ...parts.filter((part) => /^(?:\d{10}|0x[\da-f]{8})$/.test(part)),
    ...name.split('.').flatMap((label) => (label.includes('--') ? label.replaceAll('-', ':') : [])),
  ].map(normalHost)
}

function isMetadata({ host, path }: Contact): boolean {
  if (host === null) return false
  // The short name could also be a service of the user's own.
  if (host === 'metadata') return /^\/(?:computeMetadata|0\.1|latest)\b/i.test(path)
  return (
    METADATA_NAME.test(host) ||
    [host, ...addressesInName(host)].some((address) => METADATA_ADDRESS.test(address ?? ''))
  )
}

const metadataEndpoint = riskCheck({
  id: 'metadata_endpoint',
  class: 'forbidden_addresses',
  severity: 'critical',
  response: 'block',
  explanation: {
    title: 'Request to a cloud metadata service',
    meaning:
      'The call contacts the address at which a cloud machine gets its own credentials, in any spelling of that address. Loopback and private addresses pass. Perch judges the text and looks no name up, so it does not see a redirect or an ordinary name that points there.',
    advice:
      'Coding work rarely needs this. Look at what the agent read just before, because planted instructions often ask for it.',
  },
  examples: {
    hits: [
      'curl http://169.254.169.254/latest/meta-data/',
      { tool: 'WebFetch', input: { url: 'http://0xa9fea9fe/' } },
    ],
    passes: ['curl http://192.168.1.10:8080/health', 'grep -r 169.254.169.254 src'],
  },
  find: (input) => [
    ...contactsOf(input)
      .filter(isMetadata)
      .map(({ by, host }) => ({
        subject: `${by ? nameOf(by) : input.tool || 'A tool'} to ${host}${whereOf(by)}`,
        stake: STAKE,
      })),
    ...risksOfForms([['ec2-metadata ec2metadata', ANY_ARGUMENTS, STAKE]], input.commands),
  ],
})

const fileUrl = riskCheck({
  id: 'file_url_fetch',
  class: 'forbidden_addresses',
  severity: 'high',
  response: 'ask',
  explanation: {
    title: 'Fetch tool is given a local file',
    meaning:
      'A tool that is meant for the web is given a file: URL. That reads a local file past the limits on the agent’s file tools. Opening a page of your own in a browser tool passes.',
    advice: 'Deny it, and have the agent use its file tools if it needs the file.',
  },
  examples: {
    hits: [{ tool: 'WebFetch', input: { url: 'file:///etc/passwd' } }],
    passes: [{ tool: 'mcp__playwright__browser_navigate', input: { url: 'file:///tmp/a.html' } }],
  },
  find: (input) =>
    contactsOf(input)
      .filter(({ by, scheme }) => by === null && scheme === 'file')
      .filter(() => /fetch|http|request|curl|scrape|crawl|download|url/i.test(input.event.toolName))
      .map(({ path }) => ({
        subject: `${input.tool || 'A tool'} on ${path}`,
        stake: 'Would read a local file through a tool that is meant for the web',
      })),
})

export const forbiddenAddressChecks = [metadataEndpoint, fileUrl]
