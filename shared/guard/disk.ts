/** `other` is a link, a device or a socket: deleting one loses no content. */
export type EntryKind = 'file' | 'folder' | 'other'

export interface FolderEntry {
  name: string
  kind: EntryKind
}

/** A path that differs from the last commit, with the two letters that `git status --short` gives it. */
export interface GitChange {
  code: string
  /** From the top of the repository. A whole folder ends in a slash. */
  path: string
}

export interface CleanRequest {
  /** Any of `-d`, `-x` and `-X`, and `-ff` to take nested repositories along. */
  flags: ('-d' | '-x' | '-X' | '-ff')[]
  excludes: string[]
  pathspecs: string[]
}

/** Questions to the repository that holds `folder`. The answer is null if git fails or takes too long. */
export interface Git {
  status(folder: string, pathspecs: string[]): GitChange[] | null
  /** What `git clean` would remove, relative to `folder`. */
  cleaned(folder: string, request: CleanRequest): string[] | null
  /** How many commits `tips` reach that no ref does once `goneRefs` are deleted. Unknown tips reach none. */
  orphanedCommits(folder: string, tips: string[], goneRefs: string[]): number | null
  unpushedCommits(folder: string): number | null
  stashes(folder: string): number | null
  /** The full name of the ref that HEAD stands for. */
  head(folder: string): string | null
}

/** A read-only look at this machine's files. All questions about one call share a limit of time and entries. */
export interface Disk {
  /** Null if nothing is there. A link is not followed. */
  kind(path: string): EntryKind | null
  /** Null if the folder cannot be read, or the limit is reached. */
  list(folder: string): FolderEntry[] | null
  git: Git
}
