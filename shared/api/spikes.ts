export const spikeMethods = {} as const
