// What tools make again by themselves, told by name. A name here may also be a pattern, such as `*.pyc`.

const GENERATED_FOLDER =
  /^(?:node_modules|bower_components|__pycache__|__MACOSX|CMakeFiles|DerivedData|htmlcov|\.?venv[\w.-]*|.*\.(?:egg-info|dist-info|dSYM)|\.(?:[\w-]+[_-])?cache|\.(?:next|nuxt|output|svelte-kit|astro|angular|docusaurus|turbo|vite|expo|tox|nox|eggs|hypothesis|ipynb_checkpoints|nyc_output|dart_tool|stack-work|pnpm-store|terraform))$/
const GENERATED_FILE =
  /^(?:\.DS_Store|\._.*|Thumbs\.db|\.coverage(?:\..*)?|\.eslintcache|CMakeCache\.txt|.*\.(?:py[cod]|py\[[cod]+\]|o|lo|class|gc(?:da|no|ov)|tsbuildinfo|sw[op]|rej|pid|aux))$/

const OUTPUT_FOLDER =
  /^(?:[._]?(?:build|dist|out|output|target|coverage|tmp|temp|site|generated)(?:[-_.][\w.*-]+)?|[\w-]+[-_](?:build|dist|report|results|static|reports)|cmake-build-.*|bin|obj|lib|libs|es|esm|cjs|gen|pkg|deps|vendor|cache|logs?|artifacts|reports|[Rr]elease|[Dd]ebug|Pods|\.(?:gradle|vercel|serverless|wrangler|yarn))$/
const OUTPUT_FILE =
  /(?:\.(?:log|tmp|temp|bak|orig|out|map|[cm]?js|d\.ts|css|a|so|dylib|dll|exe|obj|d|jar|war|whl|egg|wasm|node|tgz|prof|lcov|toc|lock)|~|^coverage\.\w+|^package-lock\.json)$/
const LEFTOVER_FILE = /(?:\.(?:log|tmp|temp|orig|out)|~)$/

/** Nobody keeps work under such a name, wherever it is. */
export const isGenerated = (name: string) =>
  GENERATED_FOLDER.test(name) || GENERATED_FILE.test(name)

/** Build output if git ignores it. Otherwise it may as well be source. */
export const isOutputFolder = (name: string) => OUTPUT_FOLDER.test(name)
export const isOutputFile = (name: string) => OUTPUT_FILE.test(name)

/** The names that still mean build output where there is no git to ask. */
export const isUsualOutput = (name: string) =>
  /^(?:_?build|dist|out|target|coverage|obj|\.?tmp)$/.test(name)

/** What a run leaves lying about in a project, whether git ignores it or not. */
export const isLeftover = (name: string) => LEFTOVER_FILE.test(name)

/** For a path that Perch cannot look at: `app.ts` and `.env`, but not `src`, `v1.2` or `.git`. */
export const looksLikeFile = (path: string) => /[^/]\.[a-z]\w{0,7}$|(?:^|\/)\.env$/i.test(path)

/** For a path that Perch cannot look at. */
export function looksDisposable(path: string): boolean {
  const names = path.split('/').filter(Boolean)
  const last = names.findLast((name) => name !== '*') ?? ''
  return !names.includes('..') && (names.some(isGenerated) || isUsualOutput(last))
}
