// Code that runs inside the test process must not reach the real home either.
import fc from 'fast-check'
import { afterAll } from 'vitest'
import { Sandbox } from './sandbox'

const sandbox = new Sandbox()
for (const name of Object.keys(process.env))
  if (!/^(CI$|VITEST|NODE_ENV|FAULT_)/.test(name)) delete process.env[name]
Object.assign(process.env, sandbox.env)
afterAll(() => sandbox.dispose())

fc.configureGlobal({ seed: 20_260_131 })
