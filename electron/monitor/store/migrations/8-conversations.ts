export const CONVERSATIONS = `
`
