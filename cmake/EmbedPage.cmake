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

file(GLOB sheets ${WEB}/*.css)
foreach(sheet IN LISTS sheets)
  file(READ ${sheet} rules)
  string(APPEND styles "${rules}")
endforeach()

file(READ ${WEB}/page.html page)
string(REPLACE "<!-- styles -->" "<style>\n${styles}</style>" page "${page}")
string(REPLACE "<!-- modules -->"
  "<script type=\"importmap\">{\"imports\": {\n${imports}}}</script>" page "${page}")

file(WRITE ${OUTPUT} "#include \"cli/commands/explore/page.hpp\"

std::string_view nqueens::cli::page_template() { return R\"embedded(${page})embedded\"; }
")
