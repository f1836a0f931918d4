# Joins web/ into one HTML page, and writes that as a C++ string:
#   cmake -DWEB=folder -DOUTPUT=file.cpp -P EmbedPage.cmake
# Each module becomes a data URL in an import map, so the browser does the bundling.

function(module_url path result)
  file(READ ${path} code)
  # A data URL has no folder for "./" to mean.
  string(REPLACE "from \"./" "from \"explorer/" code "${code}")
  # What a URL, a JSON string or a script element would misread. The percent sign must go first.
  foreach(byte 37 9 10 34 35 60 92)
    string(ASCII ${byte} character)
    string(HEX "${character}" hex)
    string(REPLACE "${character}" "%${hex}" code "${code}")
  endforeach()
  set(${result} "data:text/javascript;charset=utf-8,${code}" PARENT_SCOPE)
endfunction()

file(GLOB modules RELATIVE ${WEB} ${WEB}/*.js)
set(separator "")
foreach(module IN LISTS modules)
  module_url(${WEB}/${module} url)
  string(APPEND imports "${separator}\"explorer/${module}\": \"${url}\"")
  set(separator ",\n")
endforeach()

file(READ ${WEB}/index.html page)
string(REGEX MATCHALL "<link rel=\"stylesheet\" href=\"[^\"]+\" />" links "${page}")
foreach(link IN LISTS links)
  string(REGEX MATCH "[a-z_]+\\.css" sheet "${link}")
  file(READ ${WEB}/${sheet} rules)
  string(REPLACE "${link}" "<style>\n${rules}</style>" page "${page}")
endforeach()
string(REPLACE "<script type=\"module\" src=\"index.js\"></script>"
  "<script type=\"importmap\">{\"imports\": {\n${imports}}}</script>
    <script type=\"module\">import \"explorer/index.js\";</script>" page "${page}")
string(REPLACE "script-src 'self'; style-src 'self'"
  "script-src 'unsafe-inline' data:; style-src 'unsafe-inline'" page "${page}")

file(WRITE ${OUTPUT} "#include \"explorer/page.hpp\"

std::string_view nqueens::explorer::page_template() { return R\"embedded(${page})embedded\"; }
")
