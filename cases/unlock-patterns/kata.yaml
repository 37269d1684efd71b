title: { en: Unlock patterns, es: Patrones de desbloqueo }
order: 2
signature: "fn count_patterns_from(first_point: char, length: usize) -> u64"
summary: >
  How many unlock patterns of exactly `length` dots start at `first_point`, a letter from `'A'`
  to `'I'`?
board: keypad
hints:
  - en: Start with one question. Given the last dot and the dots used so far, which dots may come
      next?
    es: Empieza con una pregunta. Dados el último punto y los ya usados, ¿qué puntos pueden seguir?
  - en: Only eight pairs of dots have another dot between them. A line between such a pair is
      allowed only when that middle dot is already used.
    es: Solo ocho pares de puntos tienen otro en medio. La línea entre ellos solo vale si ese punto
      ya está usado.
  - en: Write a function that calls itself. Mark the current dot as used, add up the counts from
      every dot that may come next, then unmark it before you return.
    es: Escribe una función que se llame a sí misma. Marca el punto actual como usado, suma las
      cuentas desde cada punto que pueda seguir, y desmárcalo antes de volver.
# The patterns behind the smallest counts. They have no words, so they serve both languages.
reasons:
  - [A, 1, "A"]
  - [B, 1, "B"]
  - [C, 1, "C"]
  - [D, 1, "D"]
  - [E, 1, "E"]
  - [F, 1, "F"]
  - [G, 1, "G"]
  - [H, 1, "H"]
  - [I, 1, "I"]
  - [A, 2, "AB AD AE AF AH"]
  - [B, 2, "BA BC BD BE BF BG BI"]
  - [C, 2, "CB CD CE CF CH"]
  - [D, 2, "DA DB DC DE DG DH DI"]
  - [E, 2, "EA EB EC ED EF EG EH EI"]
  - [F, 2, "FA FB FC FE FG FH FI"]
  - [G, 2, "GB GD GE GF GH"]
  - [H, 2, "HA HC HD HE HF HG HI"]
  - [I, 2, "IB ID IE IF IH"]
  - [A, 3, "ABC ABD ABE ABF ABG ABI ADB ADC ADE ADG ADH ADI AEB AEC AED AEF AEG AEH AEI AFB AFC AFE
            AFG AFH AFI AHC AHD AHE AHF AHG AHI"]
  - [B, 3, "BAC BAD BAE BAF BAH BCA BCD BCE BCF BCH BDA BDC BDE BDG BDH BDI BEA BEC BED BEF BEG BEH
            BEI BFA BFC BFE BFG BFH BFI BGD BGE BGF BGH BID BIE BIF BIH"]
  - [C, 3, "CBA CBD CBE CBF CBG CBI CDA CDB CDE CDG CDH CDI CEA CEB CED CEF CEG CEH CEI CFA CFB CFE
            CFG CFH CFI CHA CHD CHE CHF CHG CHI"]
  - [D, 3, "DAB DAE DAF DAG DAH DBA DBC DBE DBF DBG DBI DCB DCE DCF DCH DEA DEB DEC DEF DEG DEH DEI
            DGA DGB DGE DGF DGH DHA DHC DHE DHF DHG DHI DIB DIE DIF DIH"]
  - [E, 3, "EAB EAD EAF EAH EAI EBA EBC EBD EBF EBG EBH EBI ECB ECD ECF ECG ECH EDA EDB EDC EDF EDG
            EDH EDI EFA EFB EFC EFD EFG EFH EFI EGB EGC EGD EGF EGH EHA EHB EHC EHD EHF EHG EHI EIA
            EIB EID EIF EIH"]
  - [F, 3, "FAB FAD FAE FAH FBA FBC FBD FBE FBG FBI FCB FCD FCE FCH FCI FEA FEB FEC FED FEG FEH FEI
            FGB FGD FGE FGH FHA FHC FHD FHE FHG FHI FIB FIC FID FIE FIH"]
  - [G, 3, "GBA GBC GBD GBE GBF GBI GDA GDB GDC GDE GDH GDI GEA GEB GEC GED GEF GEH GEI GFA GFB GFC
            GFE GFH GFI GHA GHC GHD GHE GHF GHI"]
  - [H, 3, "HAB HAD HAE HAF HCB HCD HCE HCF HDA HDB HDC HDE HDG HDI HEA HEB HEC HED HEF HEG HEI HFA
            HFB HFC HFE HFG HFI HGB HGD HGE HGF HGI HIB HID HIE HIF HIG"]
  - [I, 3, "IBA IBC IBD IBE IBF IBG IDA IDB IDC IDE IDG IDH IEA IEB IEC IED IEF IEG IEH IFA IFB IFC
            IFE IFG IFH IHA IHC IHD IHE IHF IHG"]
