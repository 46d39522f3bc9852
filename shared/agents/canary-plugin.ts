/** Sonomos Canary runs as a plugin of Claude Code, and keeps its log and rules in the plugin's data folder. */
export const CANARY_PLUGIN = {
  agent: 'claude-code',
  /** In the user's configuration folder. */
  folder: 'plugins/data/canary-sonomos',
  /** Names the folder while the plugin runs. */
  folderVariable: 'CLAUDE_PLUGIN_DATA',
} as const
