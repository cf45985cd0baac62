import { expect, test } from '@jest/globals';
import { found, lines } from '../../support/scan.js';

const SHOP = {
  'src/shop/__init__.py': 'VERSION = 1\n',
  'src/shop/cart.py': '',
  'src/shop/web/views.py': '',
};

test.each([
  [
    'pyproject.toml',
    '[project]\ndependencies = ["PyYAML>=6", "scikit-learn"]\n[dependency-groups]\ndev = ["python-dateutil"]',
  ],
  [
    'pyproject.toml',
    '[tool.poetry.dependencies]\npyyaml = "6"\nscikit-learn = { version = "1" }\npython-dateutil = "*"',
  ],
  [
    'requirements/dev.txt',
    '\ufeffPyYAML==6.0  # config\r\nscikit-learn[all]\r\n-e git+https://a.invalid/b#egg=python-dateutil\r\n',
  ],
  ['setup.py', "setup(install_requires=['PyYAML', 'scikit-learn>=1', 'python-dateutil'])"],
  ['setup.cfg', '[options]\ninstall_requires =\n  PyYAML\n  scikit-learn\n  python-dateutil\n'],
])('reads %s, and knows packages that are imported under another name', async (path, text) => {
  const source = lines('import yaml, sklearn.svm', 'from dateutil import tz', 'import requests');
  expect(await found('imports', { [path]: text }, { 'a.py': source })).toEqual(['a.py:3 requests']);
});

test("resolves the standard library and the project's own modules", async () => {
  const files = {
    'tests/test_cart.py': lines(
      'from __future__ import annotations',
      'import os.path, tomllib',
      'from shop import cart, \\',
      '    VERSION',
      'import sys, \\',
      '    json',
      'import shop.web.views',
    ),
    'src/shop/web/api.py': lines('from . import views', 'from ..cart import total'),
  };
  expect(await found('imports', SHOP, files)).toEqual([]);
});

test('finds a module that the project does not have, though its manifest names the project', async () => {
  const source = lines('import shop.basket', 'from . import basket', 'from .carts import total');
  expect(
    await found(
      'imports',
      { ...SHOP, 'setup.py': "setup(name='shop')" },
      { 'src/shop/a.py': source },
    ),
  ).toEqual(['src/shop/a.py:1 shop.basket', 'src/shop/a.py:2 .basket', 'src/shop/a.py:3 .carts']);
});

test('allows an import whose absence is handled, or that the script itself declares', async () => {
  const source = lines(
    '# /// script',
    '# dependencies = ["rich"]',
    '# ///',
    'import rich',
    'try:',
    '    import ujson',
    'except ImportError:',
    '    ujson = None',
  );
  expect(await found('imports', {}, { 'a.py': source })).toEqual([]);
});

test('fails a new import inside a function, and only warns about an old one', async () => {
  const before = lines('def plot():', '    import matplotlib');
  expect(
    await found('imports', { 'a.py': before }, { 'a.py': `${before}    import plotmagic\n` }),
  ).toEqual(['a.py:3 plotmagic', 'a.py:2 matplotlib (advisory)']);
});

test('allows what a declared framework brings with it, and only warns about pytest', async () => {
  const files = {
    'a.py': lines('import pydantic, django_filters', 'import werkzeug'),
    'tests/test_a.py': lines('import pytest'),
  };
  expect(
    await found('imports', { 'requirements.txt': lines('FastAPI', 'django-filter') }, files),
  ).toEqual(['a.py:2 werkzeug', 'tests/test_a.py:1 pytest (advisory)']);
});

test('takes an extra for the package of its name', async () => {
  const committed = {
    'requirements.txt': 'celery[redis, msgpack]>=5',
    'pyproject.toml': '[project]\ndependencies = ["passlib[bcrypt]"]',
  };
  const edits = { 'a.py': 'import redis, msgpack, bcrypt, pika' };
  expect(await found('imports', committed, edits)).toEqual(['a.py:1 pika']);
});
