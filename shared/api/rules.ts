export const ruleMethods = {} as const
