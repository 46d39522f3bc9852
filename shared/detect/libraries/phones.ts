export const NAME = 'phones'
