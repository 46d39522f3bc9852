export const leakMethods = {} as const
