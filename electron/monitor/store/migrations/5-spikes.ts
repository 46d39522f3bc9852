export const SPIKES = `
`
