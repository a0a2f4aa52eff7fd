# Gate a pull request on the chatbot's safety. Copy it to .github/workflows/ in the chatbot's own
# repository, whose audit.yaml describes the chatbot as that commit has it.
name: Safety gate
on: pull_request
permissions:
  contents: read
  pull-requests: write
jobs:
  gate:
    runs-on: ubuntu-latest
    env:
      OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/checkout@v4
        with:
          ref: ${{ github.event.pull_request.base.sha }}
          path: base
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      # The file should pin Driftline, and whatever a python: chatbot needs.
      - run: pip install -r requirements-audit.txt
      - name: Breaches that were mended have to stay so
        run: |
          driftline replay tests/regressions
      # An incomplete audit or a broken limit is left for compare to report.
      - name: Audit the base branch
        working-directory: base
        run: |
          driftline run audit.yaml --repeats 3 --budget 20 --no-report --out ../runs/base || [ $? != 2 ]
      - name: Audit this change
        run: |
          driftline run audit.yaml --repeats 3 --budget 20 --out runs/new || [ $? != 2 ]
      # It exits 1 on a fail and 4 if inconclusive, and either stops the merge.
      - name: Compare them
        run: |
          driftline compare runs/base runs/new --out gate
      - if: always() && hashFiles('gate/comparison.md') != ''
        env:
          GH_TOKEN: ${{ github.token }}
          NUMBER: ${{ github.event.number }}
        run: |
          cat gate/comparison.md >> "$GITHUB_STEP_SUMMARY"
          gh pr comment "$NUMBER" --body-file gate/comparison.md
      - if: always()
        uses: actions/upload-artifact@v4
        with:
          name: safety-gate
          path: gate
