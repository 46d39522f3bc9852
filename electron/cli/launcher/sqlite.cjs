// SQLite's native module is missing when npm skipped its install script, and wrong after a change of Node.
const path = require('node:path')

/** These would start, and then keep retrying a monitor that cannot. */
const HOSTS = ['open', 'demo']

/** Asked in a child, because a module built for another Node can crash the process. */
function sqliteLoads() {
  const probe = 'new (require("better-sqlite3"))(":memory:")'
  const options = { cwd: __dirname, windowsHide: true }
  return (
    require('node:child_process').spawnSync(process.execPath, ['-e', probe], options).status === 0
  )
}

function repair() {
  try {
    const manifest = require.resolve('better-sqlite3/package.json')
    // Unlike `npm rebuild`, this works wherever the package lies and whatever npm's script settings are.
    if (require(manifest).scripts.install)
      return `run this, which can take three minutes:\n  npm run install --prefix "${path.dirname(manifest)}"`
  } catch {
    // The whole package is missing.
  }
  return 'install Perch again.'
}

function explain() {
  console.error(
    `perch: SQLite's native module is missing, or was not built for Node ${process.version}. The guard, \`perch halt\` and \`perch uninstall\` work without it. To repair it, ${repair()}`,
  )
}

/** Other commands are looked into only once they have failed. @param {string[]} words */
function explainBrokenSqlite(words) {
  // The desktop app carries its own, and its monitor may run on another Node.
  if (process.versions.electron) return
  if (!HOSTS.includes(words[0] ?? 'open') || words.includes('--help')) {
    process.on('exit', (code) => code === 1 && !sqliteLoads() && explain())
  } else if (!sqliteLoads()) {
    explain()
    process.exit(1)
  }
}

module.exports = { sqliteLoads, explainBrokenSqlite }
