export const archiveMethods = {} as const
