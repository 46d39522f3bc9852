export function spikes(_sandbox) {}
