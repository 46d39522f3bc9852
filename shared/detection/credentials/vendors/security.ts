import { inUrl, marked, named, prefixed, vendor } from './formats'

export const SECURITY = [
  vendor(
    'vault_token',
    'HashiCorp Vault token',
    prefixed('hvs. hvb. hvr.', '{url:95:24-600}'),
    named('vault', 's.{alnum:24} b.{url:120:100-600} {uuid}'),
  ),
  vendor('consul_token', 'Consul or Nomad token', named('consul_ nomad_ x-consul', '{uuid}')),
  vendor(
    'doppler_token',
    'Doppler token',
    prefixed('dp.pt. dp.st. dp.ct. dp.sa. dp.said. dp.scim. dp.audit.', '{any:43:40-90}'),
  ),
  vendor(
    'onepassword_token',
    '1Password token or Secret Key',
    prefixed('ops_eyJ', '{any:600:100-3000}'),
    prefixed('A3-', '{upper:6}-{upper:6}-{upper:5}-{upper:5}-{upper:5}-{upper:5}'),
    prefixed('A3-', '{upper:6}-{upper:11}-{upper:5}-{upper:5}-{upper:5}'),
  ),
  vendor('infisical_token', 'Infisical service token', prefixed('st.', '{uuid}.{hex:32}.{hex:32}')),
  vendor('dotenv_vault_key', 'dotenv-vault key', inUrl('dotenv://:key_', '{hex:64}')),
  vendor(
    'age_secret_key',
    'age secret key',
    prefixed('AGE-SECRET-KEY-1 AGE-SECRET-KEY-PQ-1', '{upper:58}'),
  ),
  vendor('okta_token', 'Okta API token', named('okta', '00{url:40}')),
  vendor('auth0_secret', 'Auth0 client secret', named('auth0', '{url:64}')),
  vendor('tailscale_key', 'Tailscale key', prefixed('tskey-', '{url:50:20-120}')),
  vendor('ngrok_token', 'ngrok token', named('ngrok', '{alnum:27:20-30}_{alnum:21:18-24}')),
  vendor(
    'defined_networking_key',
    'Defined Networking API key',
    prefixed('dnkey-', '{url:26}-{url:52}'),
  ),
  vendor(
    'snyk_token',
    'Snyk token',
    prefixed('snyk_uat. snyk_sat.', '{any:200:40-1000}'),
    named('snyk', '{uuid}'),
  ),
  vendor('shodan_api_key', 'Shodan API key', named('shodan', '{alnum:32}')),
  vendor('virustotal_api_key', 'VirusTotal API key', named('virustotal vt_api', '{hex:64}')),
  vendor('recaptcha_secret', 'reCAPTCHA secret key', named('recaptcha', '6L{url:38}', 'medium')),
  vendor('meraki_api_key', 'Cisco Meraki API key', named('meraki', '{hex:40}')),
  vendor('aikido_token', 'Aikido token', prefixed('AIK_CI_ AIK_SECRET_', '{alnum:44:20-64}')),
  vendor(
    'authress_key',
    'Authress access key',
    marked(
      '{lower:2:2-8}_{alnum:20:5-30}.{alnum:4:4-6}',
      '.acc_ .acc-',
      '{url:12:10-32}.{any:64:30-120}',
    ),
  ),
  vendor('endor_labs_key', 'Endor Labs API key', prefixed('endr+', '{url:16}')),
  vendor(
    'onfido_token',
    'Onfido API token',
    prefixed('api_live. api_live_us. api_live_ca.', '{any:44:20-80}'),
  ),
  vendor('persona_api_key', 'Persona API key', prefixed('persona_production_', '{url:36:20-80}')),
  vendor('unkey_root_key', 'Unkey root key', prefixed('unkey_', '{alnum:24:20-32}')),
  vendor('stackhawk_api_key', 'StackHawk API key', prefixed('hawk.', '{url:20}.{url:20}')),
  vendor('dependency_track_key', 'Dependency-Track API key', prefixed('odt_', '{url:32:32-64}')),
].flat()
