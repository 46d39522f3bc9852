#!/usr/bin/env node
// CommonJS, because Node starts it sooner and `perch hook` runs on every tool call.
const { existsSync } = require('node:fs')

const isHook = process.argv[2] === 'hook' && !process.argv.includes('--help')
if (isHook) process.argv.splice(2, 1)
const out = `${__dirname}/../../../out`
const program = `${out}/${isHook ? 'guard/loader' : 'node/cli'}.cjs`

if (existsSync(program)) {
  if (!isHook) require('./sqlite.cjs').explainBrokenSqlite(process.argv.slice(2))
  const [command, ...flags] = process.argv.slice(2)
  const isAnswered =
    !isHook && command === 'status' && require(`${out}/node/status.cjs`).printStatus(flags)
  if (!isAnswered) require(program)
} else void import('./setup.js').then(() => void require(program))
