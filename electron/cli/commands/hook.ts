import type { Command } from 'commander'
import { AGENT_KINDS } from '#shared/agents/kinds'

/** For `--help` only. The launcher hands `perch hook` straight to the guard, which starts faster. */
export function addHookHelp(program: Command): void {
  program
    .command('hook')
    .description('check one hook event from stdin; agents run this')
    .argument('<agent>', `${AGENT_KINDS.join(', ')}, or fullsend to stand in for one of its hooks`)
    .argument('[name]', 'with fullsend: canary_pretool, canary_posttool or tool_allowlist_pretool')
    .option('--log <path>', 'with fullsend: where to append findings (or set PERCH_FINDINGS_LOG)')
}
