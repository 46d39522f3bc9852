import { tableCheck } from './table-check'

export const publishing = tableCheck({
  id: 'publish',
  explanation: {
    title: 'Publishing a package or repository',
    meaning:
      'The command publishes a package, withdraws a published one, or makes a repository or its contents public. What others have downloaded cannot be taken back.',
    advice: 'Check the version and the list of files, and that none of them is private.',
  },
  examples: {
    hits: ['npm publish', 'gh repo edit --visibility public', 'cargo yank --version 1.0.0'],
    harmless: ['npm publish --registry http://localhost:4873'],
    passes: ['npm publish --dry-run', 'npm pack'],
  },
  dependsOnFolder: true,
  table: {
    'Would publish a package, which cannot be taken back': {
      'npm pnpm yarn bun':
        '~ publish --registry=http://localhost*|--registry=http://127.0.0.1*, publish, npm publish',
      'lerna changeset jsr deno vsce ovsx poetry uv hatch flit pdm rye maturin':
        'publish !--repository=testpypi|-r=testpypi',
      cargo: 'publish !-n, workspaces publish, release -x|--execute',
      twine: 'upload !--repository=testpypi|-r=testpypi',
      setup: '.. upload',
      'gem nuget choco': 'push',
      dotnet: 'nuget push',
      'mvn mvnw': '.. deploy|release:perform',
      'gradle gradlew sbt':
        '.. publish|publishPlugins|publishSigned|publishToSonatype|publishToMavenCentral',
      mix: 'hex.publish',
      'dart flutter': 'pub publish !-n',
      pod: 'trunk push',
      'cabal stack luarocks anaconda': 'upload',
      'publish-module publish-psresource': '',
    },
    'Would upload an image or release that others can download': {
      'docker podman helm': '~ push, ~ image push',
      'gh glab': '~ release create',
    },
    'Would withdraw a published package, or change who controls it': {
      'npm pnpm yarn': 'unpublish|deprecate, owner rm|remove, dist-tag rm, access revoke',
      'cargo gem': 'yank !--undo, owner -r|--remove',
      vsce: 'unpublish',
      nuget: 'delete',
      dotnet: 'nuget delete',
      pod: 'trunk delete|deprecate',
      mix: 'hex.retire',
    },
    'Would make private content public': {
      'gh glab':
        'repo edit|update --visibility=public, repo create --public, gist create -p|--public',
      npm: 'access public',
      aws: 's3|s3api * --acl=public-read*',
      'mc mcli': 'anonymous|policy set public|download',
    },
  },
})
