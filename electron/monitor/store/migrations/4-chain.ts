export const CHAIN = `
`
