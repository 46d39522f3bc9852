export const NAME = 'regex'
