import { prefixed, vendor } from './formats'

export const PAYMENTS = [
  vendor(
    'stripe_api_key',
    'Stripe API key',
    'Rotate it in the Stripe Dashboard under Developers, API keys.',
    prefixed('sk_live_ rk_live_ sk_prod_ rk_prod_ sk_org_', '{alnum:99:10-247}'),
    prefixed('sk_test_ rk_test_', '{alnum:99:10-247}', 'medium'),
    prefixed('pk_live_ pk_test_', '{alnum:99:20-247}', 'low'),
  ),
].flat()
