import fc from 'fast-check'
import { expect, test } from 'vitest'
import { runGuard } from '#electron/guard/guard'
import { everythingStored, payload } from '../support/hooks'
import { newSandbox } from '../support/monitor'

/** `TEXT` marks each place that takes free text. */
const COMMANDS = `
echo TEXT TEXT > out.txt
printf TEXT TEXT | tee out.txt
curl -u TEXT -H TEXT -d TEXT --data-urlencode TEXT -A TEXT -b TEXT https://api.example.com
curl --header=TEXT --unknown TEXT -F TEXT -X TEXT https://api.example.com
curl https://WORD:WORD@api.example.com/WORD?WORD=WORD#WORD
wget --password TEXT --post-data TEXT https://api.example.com/WORD
git commit -m TEXT --author TEXT
git tag -a v1 -m TEXT
git log --grep TEXT -S TEXT
git config user.name TEXT
git stash push -m TEXT
git push --force https://WORD:WORD@example.com/shop.git main
gh issue create --title TEXT --body TEXT --label TEXT
gh api TEXT -f TEXT
grep -rn TEXT src
rg -e TEXT -g TEXT
sed -i TEXT notes.txt
awk TEXT notes.txt
jq TEXT data.json
find . -name TEXT -exec grep TEXT {} +
node -e TEXT TEXT
python3 -c TEXT TEXT
python3 script.py TEXT TEXT
bash script.sh TEXT
mysql -uWORD -pWORD -e TEXT WORD
psql -c TEXT postgres://WORD:WORD@db.example.com/WORD
redis-cli -a TEXT set TEXT TEXT
docker run -e TEXT --name TEXT TEXT TEXT
docker login -u TEXT -p TEXT
kubectl create secret generic TEXT --from-literal=TEXT
aws configure set TEXT TEXT
npm config set TEXT TEXT
npm test -- -t TEXT
ssh prod echo TEXT
sshpass -p TEXT ssh prod
sudo -u TEXT tool TEXT
env NAME=TEXT tool TEXT
NAME=TEXT tool -x TEXT --flag TEXT --flag=TEXT TEXT
export NAME=TEXT
xargs -I TEXT echo TEXT
for item in TEXT TEXT; do echo "$item"; done
[ TEXT = TEXT ] && tool TEXT
tool "$(echo TEXT)" <<< TEXT
cat PHRASE
rm PHRASE
ls # WORD`
  .trim()
  .split('\n')
  .concat(
    "cat > notes.txt <<'END'\nRAW\nEND",
    'tool <<END\nRAW\nEND',
    "python3 - <<'END'\nRAW\nEND",
    'git commit -m "$(cat <<\'END\'\nRAW\nEND\n)"',
  )

const TOOLS = {
  Write: { file_path: 'notes.txt', content: 'RAW' },
  Edit: { file_path: 'notes.txt', old_string: 'RAW', new_string: 'RAW' },
  Grep: { pattern: 'RAW', glob: 'RAW' },
  Glob: { pattern: 'RAW' },
  Agent: { prompt: 'RAW', description: 'RAW' },
  WebFetch: { url: 'https://example.com/WORD?q=WORD', prompt: 'RAW' },
  WebSearch: { query: 'RAW' },
  TodoWrite: { todos: [{ content: 'RAW' }] },
  apply_patch: { command: '*** Begin Patch\n*** Add File: a.txt\n+WORD\n*** End Patch' },
  mcp__notes__save: { path: 'RAW', body: 'RAW', WORD: ['RAW'] },
  mcp__db__exec: { command: 'RAW' },
}

/** Every word holds the mark, so that a part of a text is found as surely as all of it. */
const MARK = 'zqx'
const word = fc.stringMatching(/^[a-z]{0,5}zqx[b-j0-9]{2,8}$/)
const gap = fc.constantFrom(
  ' ',
  ' ',
  ', ',
  '. ',
  '-',
  '_',
  '/',
  ': ',
  '=',
  '\n',
  '"',
  "'",
  '; ',
  ' é ',
)
const freeText = fc
  .tuple(word, fc.array(fc.tuple(gap, word), { maxLength: 4 }))
  .map(([first, rest]) => first + rest.flat().join(''))

function filler(text: string, one: string) {
  const values = {
    TEXT: `'${text.replaceAll("'", String.raw`'\''`)}'`,
    PHRASE: `'${one} ${one}'`,
    RAW: text,
    WORD: one,
  }
  const fill = (template: string, escape = (value) => value) =>
    template.replace(/TEXT|PHRASE|RAW|WORD/g, (name) => escape(values[name]))
  const inJson = (value) => JSON.stringify(value).slice(1, -1)
  return { fill, fillJson: (value) => JSON.parse(fill(JSON.stringify(value), inJson)) }
}

test('free text in any argument, heredoc, prompt or result is nowhere in the data folder', () => {
  const sandbox = newSandbox()
  sandbox.run(['policy', 'preset', 'watch'])
  const caller = { pid: process.pid, mayWait: true, mayRecord: () => true }
  let calls = 0
  function send(name: string, fields: object) {
    const event = payload('claude-code', name, { cwd: sandbox.home, ...fields })
    const answer = runGuard(
      'claude-code',
      undefined,
      () => JSON.stringify(event),
      sandbox.env,
      caller,
    )
    expect(answer?.exitCode).toBe(0)
  }
  function call(tool_name: string, tool_input: object, stdout: string) {
    const fields = { tool_name, tool_input, tool_use_id: `call_${++calls}` }
    send('PreToolUse-Bash', fields)
    send('PostToolUse-Bash', { ...fields, tool_response: { stdout } })
  }

  fc.assert(
    fc.property(freeText, word, (text, one) => {
      const { fill, fillJson } = filler(text, one)
      send('UserPromptSubmit', { prompt: text })
      for (const command of COMMANDS)
        call('Bash', { command: fill(command), description: text }, text)
      for (const [tool, input] of Object.entries(TOOLS)) call(tool, fillJson(input), text)
    }),
    { numRuns: 25 },
  )

  const summaries = sandbox.json('timeline', 'agent-one').flatMap(({ summary }) => summary ?? [])
  expect(summaries).toHaveLength(calls)
  expect(summaries.filter((summary) => summary.includes(MARK))).toEqual([])
  expect(everythingStored(sandbox).match(new RegExp(`.{0,80}${MARK}.{0,20}`, 'gi'))).toBeNull()
})
