// In filters, another machine's project is written `@machine:/folder`, so that it never passes for a folder here.

export const projectKey = (host: string | null | undefined, project: string | null) =>
  host ? `@${host}:${project ?? ''}` : project

/** The machine is empty for this one. */
export function readProjectKey(key: string): { machine: string; project: string } {
  const [, machine = '', project = key] = /^@([^:]+):(.*)/s.exec(key) ?? []
  return { machine, project }
}
