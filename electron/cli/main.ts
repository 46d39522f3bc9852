import { CommanderError } from 'commander'
import { codeOf, messageOf } from '#shared/util/errors'
import { logUnexpected } from '../platform/errors'
import { EXIT, warn } from './output'
import { program } from './program'

process.umask(0o077)
// `perch events | head` closes the pipe early, which is no failure.
process.stdout.on('error', (error) => process.exit(codeOf(error) === 'EPIPE' ? 0 : EXIT.failed))

const words = process.argv.slice(2)
program
  .parseAsync(words.length > 0 ? words : ['open'], { from: 'user' })
  .catch((error: unknown) => {
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : EXIT.usage
    else {
      logUnexpected('run a command', error)
      warn(messageOf(error))
      process.exitCode = EXIT.failed
    }
  })
