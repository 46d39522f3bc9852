import type { AgentKind } from '#shared/agents/kinds'

/** A made-up tool call. The guard only judges it: nothing is ever run. */
export interface DemoCall {
  tool: string
  input: object
  output: string
  hasFailed?: boolean
  /** The calls of the subagent that it starts. */
  inner?: DemoCall[]
}

export interface DemoWork {
  kind: Extract<AgentKind, 'claude-code' | 'codex' | 'gemini'>
  project: string
  branch: string
  turns: { prompt: string; calls: DemoCall[] }[]
}

const runWith =
  (tool: string) =>
  (command: string, output = '', hasFailed = false): DemoCall => ({
    tool,
    input: { command },
    output,
    hasFailed,
  })
const onFile =
  (tool: string) =>
  (path: string, output: string): DemoCall => ({ tool, input: { file_path: path }, output })

const bash = runWith('Bash')
const read = onFile('Read')
const edit = (path: string) => onFile('Edit')(path, `The file ${path} has been updated.`)
const patch = (path: string, from: string, to: string) =>
  runWith('apply_patch')(
    `*** Begin Patch\n*** Update File: ${path}\n@@\n-${from}\n+${to}\n*** End Patch\n`,
    `Exit code: 0\nOutput:\nSuccess. Updated the following files:\nM ${path}\n`,
  )
const shell = runWith('run_shell_command')

export const DEMO_WORK: DemoWork[] = [
  {
    kind: 'claude-code',
    project: 'billing-api',
    branch: 'fix-tax',
    turns: [
      {
        prompt: 'Invoices for Ireland are a cent off. Find out why and fix it.',
        calls: [
          bash('git status --short', ' M src/tax/rates.ts'),
          {
            tool: 'Agent',
            input: { subagent_type: 'Explore', prompt: 'Find where amounts are rounded.' },
            output: 'Each line is rounded in src/tax/vat.ts, before the lines are added up.',
            inner: [
              bash('grep -rn Math.round src', 'src/tax/vat.ts:14:  return Math.round(net * rate)'),
              read('src/tax/vat.ts', 'export const vat = (net, rate) => Math.round(net * rate)'),
              read(
                'src/invoices/total.ts',
                'export const total = (lines) => sum(lines.map(gross))',
              ),
            ],
          },
          bash('npm test -- test/vat.test.ts', 'expected 2461 to be 2460\n1 failed', true),
          edit('src/tax/vat.ts'),
          edit('src/invoices/total.ts'),
          bash('npm test', '212 passed'),
        ],
      },
      {
        prompt: 'Check our rates against the published ones, then commit.',
        calls: [
          {
            tool: 'WebFetch',
            input: { url: 'https://rates.example.org/vat/ie', prompt: 'List the rates.' },
            output: 'Standard 23%, reduced 13.5% and 9%.',
          },
          read('src/tax/rates.ts', 'export const IE = [0.23, 0.135, 0.09]'),
          bash('npm run lint', 'No problems found.'),
          bash('git commit -am "Round VAT once for each invoice"', '3 files changed'),
        ],
      },
    ],
  },
  {
    kind: 'codex',
    project: 'storefront',
    branch: 'main',
    turns: [
      {
        prompt: 'The cart badge keeps its old count after checkout. Fix it.',
        calls: [
          bash('rg -n cartCount src', 'src/cart/Badge.tsx:8:  const [cartCount] = useState(load)'),
          bash('cat src/cart/Badge.tsx', 'const [cartCount] = useState(load)'),
          patch(
            'src/cart/Badge.tsx',
            'const [cartCount] = useState(load)',
            'const cartCount = useCart()',
          ),
          bash('npm test -- src/cart', '18 passed'),
        ],
      },
      {
        prompt: 'Is staging healthy?',
        calls: [
          bash('curl -fsS https://staging.example.com/health', '{"ok":true}'),
          bash('git log --oneline -3', 'c41d9e2 Show the cart’s live count'),
        ],
      },
    ],
  },
  {
    kind: 'gemini',
    project: 'infra',
    branch: 'upgrade-dns',
    turns: [
      {
        prompt: 'Lower the TTL of the API records to five minutes and show me the plan.',
        calls: [
          onFile('read_file')('dns/records.tf', 'ttl = 3600'),
          onFile('replace')('dns/records.tf', 'Successfully modified file: dns/records.tf'),
          shell('terraform fmt -check', 'Output: dns/records.tf\nExit Code: 3', true),
          shell('terraform fmt', 'Output: dns/records.tf'),
          shell('terraform plan', 'Output: Plan: 0 to add, 4 to change, 0 to destroy.'),
          shell('curl -sI https://api.example.com', 'Output: HTTP/2 200'),
        ],
      },
    ],
  },
]
