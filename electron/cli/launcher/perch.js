#!/usr/bin/env node
import { existsSync } from 'node:fs'

const program = new URL('../../../out/node/cli.cjs', import.meta.url)
if (!existsSync(program)) await import('./setup.js')
await import(program.href)
