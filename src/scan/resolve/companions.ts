// What a framework installs or provides, and its own documentation tells users to import.
type Companions = ReadonlyMap<string, string>;

export const JAVASCRIPT_COMPANIONS: Companions = new Map([
  ['@docusaurus/core', '@docusaurus @generated @site @theme @theme-original'],
  ['expo', '@expo/vector-icons'],
  ['gatsby', '@reach/router'],
  ['jest', '@jest/globals'],
  ['next', 'client-only server-only styled-jsx'],
  ['nuxt', 'h3 ofetch vue vue-router'],
]);

export const PYTHON_COMPANIONS: Companions = new Map([
  ['boto3', 'botocore'],
  ['celery', 'kombu'],
  ['django', 'asgiref'],
  ['fastapi', 'pydantic starlette'],
  ['flask', 'click itsdangerous jinja2 markupsafe werkzeug'],
  ['flask_migrate', 'alembic sqlalchemy'],
  ['flask_sqlalchemy', 'sqlalchemy'],
  ['flask_wtf', 'wtforms'],
  ['langchain', 'langchain_core'],
  ['pandas', 'numpy'],
  ['pydantic', 'pydantic_core'],
  ['pydantic_settings', 'pydantic'],
  ['requests', 'urllib3'],
  ['scikit_learn', 'joblib numpy scipy'],
  ['scipy', 'numpy'],
  ['seaborn', 'matplotlib'],
  ['sphinx', 'docutils'],
  ['sqlmodel', 'pydantic sqlalchemy'],
  ['tensorflow', 'keras'],
]);

export const withCompanions = (declared: string[], companions: Companions): string[] => [
  ...declared,
  ...declared.flatMap((name) => companions.get(name)?.split(' ') ?? []),
];
