export async function scanHistory(_options: { json?: boolean }): Promise<void> {}
