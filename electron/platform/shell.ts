import { PLATFORM, windowsProgram } from './platform'

export type Command = [program: string, args: string[]]

/** A `$` is followed by a closing quote, because some agents expand `$NAME` in their settings. */
export function shellQuote(text: string): string {
  return `'${text.replaceAll("'", `'\\''`).replaceAll('$', () => `$''`)}'`
}

/** The same for PowerShell, which takes typographic quotes for plain ones. */
export function powerShellQuote(text: string): string {
  const pieces = text.split(/(?<=\$)/).map((piece) => `'${piece.replace(/['‘’‚‛]/g, '$&$&')}'`)
  return pieces.length > 1 ? `(${pieces.join(' + ')})` : pieces.join('')
}

/** A line for `shellCommand` that runs a program and fails as it does. `words` are not quoted. */
export function commandLine(
  program: string,
  words: string,
  platform = PLATFORM,
  leastFailure = 1,
): string {
  if (platform !== 'windows') return `${shellQuote(program)} ${words}`
  // PowerShell by itself reports every failure as 1, and has no code for a missing program.
  return `& ${powerShellQuote(program)} ${words}; if (-not $?) { exit ([Math]::Max(${leastFailure}, [int]$LASTEXITCODE)) }`
}

/** Runs a line in the shell that agents run hooks in. */
export function shellCommand(line: string, platform = PLATFORM): Command {
  return platform === 'windows'
    ? [
        windowsProgram('WindowsPowerShell\\v1.0\\powershell.exe'),
        ['-NoProfile', '-NonInteractive', '-Command', line],
      ]
    : ['/bin/sh', ['-c', line]]
}
