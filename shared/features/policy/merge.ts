import type { Policy } from '#shared/guard/policy'

const pick = <Value>(base: Value, wanted: Value, current: Value) =>
  JSON.stringify(base) === JSON.stringify(wanted) ? current : wanted

/** Applies to `current` what `wanted` changes in `base`, so that someone else's change meanwhile stays. */
export function mergePolicy(base: Policy, wanted: Policy, current: Policy): Policy {
  const has = ({ projects }: Policy, list: Policy['projects'][number]) =>
    projects.some((other) => JSON.stringify(other) === JSON.stringify(list))
  const replaced = base.projects.filter((list) => !has(wanted, list)).map(({ folder }) => folder)
  return {
    version: 1,
    allowlist: pick(base.allowlist, wanted.allowlist, current.allowlist),
    haltOnCanary: pick(base.haltOnCanary, wanted.haltOnCanary, current.haltOnCanary),
    haltAfterBlocked: pick(
      base.haltAfterBlocked,
      wanted.haltAfterBlocked,
      current.haltAfterBlocked,
    ),
    projects: [
      ...current.projects.filter(({ folder }) => !replaced.includes(folder)),
      ...wanted.projects.filter((list) => !has(base, list)),
    ],
  }
}
