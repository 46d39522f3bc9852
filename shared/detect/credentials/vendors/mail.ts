import { prefixed, vendor } from './formats'

export const MAIL = [
  vendor(
    'sendgrid_api_key',
    'SendGrid API key',
    'Delete it in SendGrid under Settings, API Keys.',
    prefixed('SG.', '{url:22:16-32}.{url:43:30-64}'),
  ),
].flat()
