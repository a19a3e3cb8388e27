# From this folder: conda env create -f environment.yml, conda activate politik, politik lab
name: politik
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11,<3.14
  - anywidget>=0.9
  - charset-normalizer>=3.4
  - filelock>=3.13
  - ipywidgets>=8.1,<9
  - jinja2>=3.1
  - joblib>=1.4
  - jupyter_core>=5.7
  - jupyter_server>=2.14
  - jupyterlab>=4.4
  - markdown-it-py>=3.0
  - markupsafe>=2.1
  - nbformat>=5.11.1
  - networkx>=3.4
  - numpy>=2.0
  - openpyxl>=3.1
  - pandas>=2.2
  - pillow>=11.0
  - plotly>=7.1,<8
  - pydantic>=2.9
  - python-calamine>=0.5.4
  - python-frontmatter>=1.1
  - python-kaleido>=1.0
  - pyyaml>=6.0
  - rapidfuzz>=3.9
  - scipy>=1.15
  - tornado>=6.5.7
  - tqdm>=4.66
  - traitlets>=5.14
  - voila>=0.5.13,<0.6
  - pip
  - pip:
      - -e .
