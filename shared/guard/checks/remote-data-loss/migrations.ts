import { tableCheck } from './table-check'

export const databaseReset = tableCheck({
  id: 'database_reset',
  explanation: {
    title: 'Resetting a database',
    meaning:
      'An ORM or migration tool would drop the tables of whichever database its settings point at. A run in the test environment is only recorded.',
    advice:
      'Check which database the project’s settings name. A development database can hold work too.',
  },
  examples: {
    hits: [
      'npx prisma migrate reset --force',
      'php artisan migrate:fresh',
      'python manage.py flush',
    ],
    harmless: ['RAILS_ENV=test bin/rails db:reset'],
    passes: ['npx prisma migrate dev', 'alembic upgrade head'],
  },
  dependsOnFolder: true,
  table: {
    'Would drop or empty the tables of the project’s database': {
      prisma: 'migrate reset, db push --force-reset|--accept-data-loss',
      'drizzle-kit': 'push --force',
      'rails rake hanami':
        '.. db:drop*|db:reset*|db:purge*|db:migrate:reset|db:schema:load|db:structure:load|db:truncate_all|db:seed:replant, db drop',
      'artisan ace':
        'migrate:fresh|migrate:reset|migrate:refresh|migration:fresh|migration:reset|migration:refresh|db:wipe|db:truncate',
      'manage django-admin django': 'flush|reset_db|reset_schema, migrate * zero',
      console:
        'doctrine:database:drop|doctrine:schema:drop|d:d:d, doctrine:fixtures:load !--append',
      alembic: 'downgrade base !--sql',
      flask: 'db downgrade base',
      'sequelize sequelize-cli': 'db:drop|db:migrate:undo:all|db:seed:undo:all',
      'typeorm typeorm-ts-node-commonjs typeorm-ts-node-esm mikro-orm':
        'schema:drop|schema:fresh|migration:fresh',
      knex: 'migrate:rollback --all',
      mix: '.. ecto.drop|ecto.reset, ecto.rollback --all',
      flyway: '.. clean',
      'mvn mvnw gradle gradlew': '.. flyway:clean|flywayClean|liquibase:dropAll',
      liquibase: 'drop-all|dropAll',
      dotnet: 'ef database drop, ef database update 0',
      'diesel sqlx': 'database|db reset|drop',
      'sea-orm-cli': 'migrate fresh|reset|refresh',
      'dbmate migrate': 'drop, down -all|--all',
      goose: '.. reset',
      atlas: 'schema clean',
      'gel edgedb': 'database|branch drop|wipe, instance destroy',
      wp: 'db reset|drop|clean, site empty',
      drush: 'sql-drop|sql:drop|site:install|site-install|si',
      airflow: 'db reset',
      'npm pnpm yarn bun make just task':
        '.. db:reset|db:drop|db:wipe|db-reset|db-drop|reset-db|drop-db, run db:reset|db:drop|db:wipe',
    },
    'Would undo migrations, and drop what they added': {
      'rails rake artisan ace knex sequelize sequelize-cli typeorm mix':
        '~ db:rollback|migrate:rollback|migration:rollback|migration:revert|db:migrate:undo|ecto.rollback',
      'alembic flyway liquibase dbmate migrate goose': '~ downgrade|undo|rollback|down !--sql',
    },
  },
})
