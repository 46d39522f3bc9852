export const exportMethods = {} as const
