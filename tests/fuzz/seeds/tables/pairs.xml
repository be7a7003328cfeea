<?xml version="1.0"?><entailment-corpus><pair id="1" value="TRUE"><t>A &amp; B</t><h>B</h></pair></entailment-corpus>
