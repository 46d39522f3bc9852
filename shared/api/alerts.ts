export const alertMethods = {} as const
