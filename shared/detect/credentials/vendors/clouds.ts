import { matching, named, prefixed, vendor } from './formats'

export const CLOUDS = [
  vendor(
    'aws_access_key',
    'AWS access key ID',
    "Deactivate and delete the key in IAM, under the user's Security credentials.",
    prefixed('AKIA ASIA ABIA ACCA', '{upper:16}'),
  ),
  vendor(
    'aws_secret_key',
    'AWS secret access key',
    "Deactivate and delete the key in IAM, under the user's Security credentials.",
    named('aws secret_access_key secretaccesskey secret-access-key', '{base64:40}'),
    matching(
      ['akia', 'asia'],
      /A[KS]IA[A-Z0-9]{16}["' \t]{0,4}[\s,:;|]["'\s]{0,8}(?<value>[A-Za-z0-9+/]{40})(?![\w+/=])/y,
      { yes: ['deploy,AKIA{base32:16},«{base64:40}»'], no: ['AKIA,{base64:40}'] },
    ),
  ),
  vendor(
    'google_api_key',
    'Google API key',
    'Delete it in the Google Cloud console under APIs & Services, Credentials.',
    prefixed('AIza', '{url:35}'),
  ),
].flat()
