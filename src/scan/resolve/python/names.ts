const words = (text: string): string[] => text.trim().split(/\s+/);

/** The public top-level modules of Python 3.10 and later, removed ones included. */
export const STANDARD_LIBRARY = words(`
  abc aifc annotationlib antigravity argparse array ast asynchat asyncio asyncore atexit audioop
  base64 bdb binascii binhex bisect builtins bz2 cProfile calendar cgi cgitb chunk cmath cmd code
  codecs codeop collections colorsys compileall compression concurrent configparser contextlib
  contextvars copy copyreg crypt csv ctypes curses dataclasses datetime dbm decimal difflib dis
  distutils doctest email encodings ensurepip enum errno faulthandler fcntl filecmp fileinput
  fnmatch fractions ftplib functools gc genericpath getopt getpass gettext glob graphlib grp gzip
  hashlib heapq hmac html http idlelib imaplib imghdr imp importlib inspect io ipaddress
  itertools json keyword lib2to3 linecache locale logging lzma mailbox mailcap marshal math
  mimetypes mmap modulefinder msilib msvcrt multiprocessing netrc nis nntplib nt ntpath
  nturl2path numbers opcode operator optparse os ossaudiodev pathlib pdb pickle pickletools pipes
  pkgutil platform plistlib poplib posix posixpath pprint profile profiling pstats pty pwd
  py_compile pyclbr pydoc pydoc_data pyexpat queue quopri random re readline reprlib resource
  rlcompleter runpy sched secrets select selectors shelve shlex shutil signal site smtpd smtplib
  sndhdr socket socketserver spwd sqlite3 sre_compile sre_constants sre_parse ssl stat statistics
  string stringprep struct subprocess sunau symtable sys sysconfig syslog tabnanny tarfile
  telnetlib tempfile termios test textwrap this threading time timeit tkinter token tokenize
  tomllib trace traceback tracemalloc tty turtle turtledemo types typing unicodedata unittest
  urllib uu uuid venv warnings wave weakref webbrowser winreg winsound wsgiref xdrlib xml xmlrpc
  zipapp zipfile zipimport zlib zoneinfo
`);

/** Installed with Python, or supplied by the tools that install and type-check packages. */
export const ALWAYS_INSTALLED = [
  'pip',
  'pkg_resources',
  'setuptools',
  'typing_extensions',
  'wheel',
];

/** `module=distribution`, where no rule leads from one to the other. */
const DISTRIBUTIONS = words(`
  attr=attrs bs4=beautifulsoup4 bson=pymongo gridfs=pymongo cv2=opencv crypto=pycryptodome
  cryptodome=pycryptodomex dns=dnspython fitz=pymupdf gi=pygobject grpc=grpcio
  grpc_tools=grpcio_tools google=protobuf googleapiclient=google_api_python_client
  markdown_it=markdown_it_py mpl_toolkits=matplotlib pylab=matplotlib mysqldb=mysqlclient
  osgeo=gdal pil=pillow rest_framework=djangorestframework
  rest_framework_simplejwt=djangorestframework_simplejwt corsheaders=django_cors_headers
  skimage=scikit_image sklearn=scikit_learn skopt=scikit_optimize win32api=pywin32
  win32com=pywin32 win32con=pywin32 pythoncom=pywin32 pywintypes=pywin32 wx=wxpython
  git=gitpython bio=biopython pywt=pywavelets paddle=paddlepaddle
  whisper=openai_whisper airflow=apache_airflow telegram=python_telegram_bot
  django_filters=django_filter rest_framework_nested=drf_nested_routers imblearn=imbalanced_learn
  oauth2_provider=django_oauth_toolkit social_django=social_auth_app_django playhouse=peewee
  pydispatch=pydispatcher
`).map((pair) => pair.split('='));

export const normalize = (name: string): string => name.toLowerCase().replace(/[-.]+/g, '_');

/** Whether a distribution is imported as `module`: pyyaml as yaml, psycopg2-binary as psycopg2. */
export function installs(distribution: string, module: string): boolean {
  const plain = normalize(module).replace(/^_/, '');
  const renamed = DISTRIBUTIONS.flatMap(([from, to]) => (from === plain && to ? to : []));
  const stripped = distribution.replace(/^(python_|py_?|django_|types_)/, '').replace(/py$/, '');
  return [plain, ...renamed].some((name) =>
    [distribution, stripped].some(
      (form) =>
        form.startsWith(`${name}_`) || form.replaceAll('_', '') === name.replaceAll('_', ''),
    ),
  );
}

/** The specifier of a package's submodule. A relative one such as `..` takes no further dot. */
export const pythonSubmodule = (specifier: string, name: string): string =>
  specifier.endsWith('.') ? `${specifier}${name}` : `${specifier}.${name}`;
