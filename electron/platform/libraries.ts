import type { Libraries } from '#shared/detection/libraries'

/** Each library is a bundle beside the guard's. `load` is a `require` of that folder. */
export function librariesFrom(load: (file: string) => unknown): Libraries {
  const lazy = <Name extends keyof Libraries>(name: Name) => {
    let library: unknown
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the name decides the bundle
    return () => (library ??= load(`./${name}.cjs`)) as ReturnType<Libraries[Name]>
  }
  return { phones: lazy('phones'), wallets: lazy('wallets'), regex: lazy('regex') }
}
